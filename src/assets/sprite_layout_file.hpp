// Reads sprites/players/layout.yaml: where each picture lies on the baked sheets. Only drawing needs this.
// There is a sheet for each build and hairstyle, and they all share the one layout.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "core/names.hpp"
#include "files/yaml.hpp"
#include "match/clips/sheet.hpp"

namespace toepoke::assets {

enum class Build : std::uint8_t { Outfield, Keeper };
constexpr auto build_names = words("outfield", "keeper");

// The eight facings, anticlockwise. A dive straight up or down the screen is drawn aslant, leaning west from the east
// goal, so those clips have two more views for the keeper at the other end.
enum class FigureView : std::uint8_t {
  East,
  NorthEast,
  North,
  NorthWest,
  West,
  SouthWest,
  South,
  SouthEast,
  NorthLeaningEast,
  SouthLeaningEast,
};
constexpr int facing_count = 8;
constexpr int leaning_view_count = 10;

// Pixels to the right and down.
struct Pixels {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Pixels, Pixels) = default;
  friend constexpr Pixels operator+(Pixels a, Pixels b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Pixels operator-(Pixels a, Pixels b) { return {a.x - b.x, a.y - b.y}; }
};

struct SpriteCell {
  Pixels corner;  // the top left one, on the sheet
  Pixels size;
  Pixels feet;                  // from the corner
  Pixels shadow;                // its width and height
  std::optional<Pixels> touch;  // where this picture shows the frame's touch point, from the feet
};

struct SpriteLayout {
  using Views = std::vector<SpriteCell>;  // in the order of FigureView
  using Frames = std::vector<Views>;

  Pixels sheet_size;
  std::vector<Frames> clips;  // in the order of Sheet::clips
};

// Within a folder such as sprites/.
std::filesystem::path sprite_layout_path(const std::filesystem::path& sprites);
std::filesystem::path sprite_sheet_path(const std::filesystem::path& sprites, Build build, std::string_view hairstyle);

// Throws FileError unless it has pictures for every frame of the sheet.
SpriteLayout read_sprite_layout(const files::Yaml& file, const Sheet& sheet);

}  // namespace toepoke::assets
