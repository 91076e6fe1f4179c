// Making a flag or a crest: from a design in three colours, or dot by dot.
#pragma once

#include "catalogue/team_document.hpp"

namespace toepoke::workshop {

using catalogue::FlagDrawing;

constexpr int colours_in_a_design = 3;

// As menus name them.
std::vector<std::string_view> design_names();

FlagDrawing design(int number, const std::array<std::string, colours_in_a_design>& colours);

// Nothing for one that has been painted.
std::optional<int> design_of(const FlagDrawing& flag);

// What the game shows for a team that has no flag.
FlagDrawing flag_from(const catalogue::KitColours& kit);

Flag colours_of(const FlagDrawing& flag, const assets::RampSet& cloth);

// Each is at a dot of the full size, 18 by 12, to which a smaller drawing is first stretched.
struct Dot {
  int x = 0;
  int y = 0;
};
void paint(FlagDrawing& flag, Dot dot, const std::string& colour);
void fill(FlagDrawing& flag, Dot dot, const std::string& colour);  // as far as that dot's colour goes

}  // namespace toepoke::workshop
