#include "view/player_sheets.hpp"

#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "support/process.hpp"

namespace toepoke::testing {

using namespace files;
using namespace assets;
using namespace view;

TEST_CASE("sheets are shared for as long as they fit, and a missing one spoils nothing for the next match") {
  use_virtual_display();
  const std::filesystem::path sprites = game_root() / "sprites";
  const Sheet sheet = load_sheet();
  const Pixels size = read_sprite_layout(Yaml::load(sprite_layout_path(sprites)), sheet).sheet_size;
  const auto every = [&](Build build) {
    PlayerSheets::Files files;
    for (const std::string& hairstyle : sheet.hairstyles) files.insert(sprite_sheet_path(sprites, build, hairstyle));
    return files;
  };
  const std::filesystem::path keeper = *every(Build::Keeper).begin();

  const auto first = PlayerSheets::holding(every(Build::Outfield), size);
  CHECK_THROWS_AS(PlayerSheets::holding({sprites / "gone.png"}, size), FileError);
  CHECK(PlayerSheets::holding({keeper}, size) == first);
  for (const std::filesystem::path& other : every(Build::Outfield)) {
    const auto [corner, channel] = first->place_of(other);
    CHECK((corner != first->place_of(keeper).corner || channel != first->place_of(keeper).channel));
  }
  CHECK(PlayerSheets::holding(every(Build::Keeper), size) != first);
}

}  // namespace toepoke::testing
