#pragma once

#include <imgui.h>

#include "match/side.hpp"

namespace toepoke::colours {

constexpr ImU32 ink = IM_COL32(26, 18, 40, 255);
constexpr ImU32 white = IM_COL32(255, 255, 255, 255);
constexpr ImU32 faint = IM_COL32(255, 255, 255, 110);
constexpr ImU32 best = IM_COL32(255, 225, 70, 255);
constexpr ImU32 touch = IM_COL32(0, 255, 255, 255);
constexpr BySide<ImU32> team{IM_COL32(255, 150, 130, 255), IM_COL32(140, 200, 255, 255)};

}  // namespace toepoke::colours
