// Reads sprites/players/layout.yaml: where each picture lies on the baked sheets. Only drawing needs this.
// A figure is a body with a head on it. The sheets of bodies all share one layout, and those of heads another.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "assets/grid.hpp"
#include "core/names.hpp"
#include "files/yaml.hpp"
#include "match/clips/sheet.hpp"
#include "match/strip.hpp"

namespace toepoke::assets {

// A keeper has gloves and long sleeves.
enum class Dress : std::uint8_t { Outfield, Keeper };
constexpr auto dress_names = words("outfield", "keeper");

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

struct SheetPlace {
  Pixels corner;  // the top left one, on the sheet
  Pixels size;
  Pixels anchor;  // from the corner: a body's feet, or the middle of a head

  [[nodiscard]] constexpr Area from_anchor() const { return {Pixels{} - anchor, size - anchor}; }
};

struct SpriteCell {
  SheetPlace body;
  Pixels shadow;                                    // its width and height
  int head = 0;                                     // one of SpriteLayout::heads
  int face = 0;                                     // the expression
  std::array<Pixels, build_names.size()> heads_at;  // by Build, from the feet
  std::optional<Pixels> touch;                      // where this picture shows the frame's touch point, from the feet

  [[nodiscard]] constexpr Pixels head_at(Build build) const { return heads_at.at(static_cast<std::size_t>(build)); }
};

struct SpriteLayout {
  using Views = std::vector<SpriteCell>;  // in the order of FigureView
  using Frames = std::vector<Views>;

  Pixels body_sheet_size;
  Pixels head_sheet_size;
  int faces = 1;                  // how many expressions there are
  std::vector<SheetPlace> heads;  // one for each way that a head can be turned
  std::vector<Frames> clips;      // in the order of Sheet::clips

  // Faces and glasses are laid out like heads, in rows that are each as large as a sheet of heads.
  [[nodiscard]] int face_row(Gender gender, int face) const { return static_cast<int>(gender) * faces + face; }
  [[nodiscard]] Pixels size_of_rows(std::size_t rows) const {
    return {head_sheet_size.x, head_sheet_size.y * static_cast<int>(rows)};
  }
};

// Within a folder such as sprites/.
std::filesystem::path sprite_layout_path(const std::filesystem::path& sprites);
std::filesystem::path body_sheet_path(const std::filesystem::path& sprites, Dress dress, Build build);
std::filesystem::path head_sheet_path(const std::filesystem::path& sprites, std::string_view hairstyle,
                                      Headwear headwear);
std::filesystem::path face_sheet_path(const std::filesystem::path& sprites);
std::filesystem::path glasses_sheet_path(const std::filesystem::path& sprites);

// Throws FileError unless it has pictures for every frame of the sheet.
SpriteLayout read_sprite_layout(const files::Yaml& file, const Sheet& sheet);

}  // namespace toepoke::assets
