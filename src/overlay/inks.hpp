#pragma once

#include <imgui.h>

#include "match/side.hpp"
#include "match/team.hpp"

namespace toepoke::overlay::inks {

constexpr ImU32 night = IM_COL32(17, 13, 30, 255);
constexpr ImU32 panel = IM_COL32(28, 23, 47, 255);
constexpr ImU32 well = IM_COL32(45, 39, 72, 255);
constexpr ImU32 raised = IM_COL32(66, 58, 104, 255);
constexpr ImU32 lit = IM_COL32(104, 94, 190, 255);

constexpr ImU32 white = IM_COL32(244, 242, 252, 255);
constexpr ImU32 quiet = IM_COL32(168, 162, 198, 255);
constexpr ImU32 dim = IM_COL32(118, 112, 148, 255);

constexpr ImU32 gold = IM_COL32(255, 218, 74, 255);  // whatever was chosen, is running or has been edited
constexpr ImU32 good = IM_COL32(112, 232, 150, 255);
constexpr ImU32 bad = IM_COL32(255, 104, 116, 255);
constexpr ImU32 cyan = IM_COL32(90, 240, 255, 255);
constexpr ImU32 pink = IM_COL32(255, 130, 240, 255);
constexpr ImU32 orange = IM_COL32(255, 168, 64, 255);

constexpr ImU32 faded(ImU32 colour, double opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * ((colour & IM_COL32_A_MASK) >> IM_COL32_A_SHIFT))
                                           << IM_COL32_A_SHIFT;
}

// Their shirts, made light enough to read on the panels; or coral and blue, if that leaves them alike.
BySide<ImU32> for_teams(const BySide<Team>& dressed);

// From cold at 0 to hot at 1.
ImU32 heat(double warmth);

}  // namespace toepoke::overlay::inks
