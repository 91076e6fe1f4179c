#include <algorithm>
#include <filesystem>
#include <span>

#include <SFML/Graphics/Image.hpp>
#include <doctest/doctest.h>

#include "assets/sprite_layout_file.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "support/process.hpp"

namespace toepoke {
namespace {

using namespace files;
using namespace assets;

namespace fs = std::filesystem;
using testing::Process;
using testing::ScratchFolder;

Process::Outcome run_baker(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), testing::built("toepoke-bake"));
  return Process{arguments}.finish();
}

std::vector<sf::Uint8> pixels_of(const fs::path& path) {
  sf::Image image;
  REQUIRE_MESSAGE(image.loadFromFile(path.string()), path);
  const std::span bytes{image.getPixelsPtr(), std::size_t{4} * image.getSize().x * image.getSize().y};
  return {bytes.begin(), bytes.end()};
}

TEST_CASE("baking again reproduces the committed descriptions and pixels") {
  const fs::path committed = game_root() / "sprites";
  const ScratchFolder fresh;
  REQUIRE(run_baker({"sprites", committed / "source", fresh.path()}).status == 0);

  INFO("if sprites/source/ or the baker has changed, run toepoke-bake and commit what it writes");
  CHECK((read_text_file(fresh.path() / "players.yaml") == read_text_file(committed / "players.yaml")));
  CHECK((read_text_file(sprite_layout_path(fresh.path())) == read_text_file(sprite_layout_path(committed))));
  CHECK((pixels_of(fresh.path() / "icon.png") == pixels_of(committed / "icon.png")));
  for (const fs::directory_entry& sheet : fs::recursive_directory_iterator{committed / "players"}) {
    if (sheet.path().extension() != ".png") continue;
    const fs::path twin = fresh.path() / sheet.path().lexically_relative(committed);
    CHECK_MESSAGE((pixels_of(twin) == pixels_of(sheet)), sheet.path());
  }
  const auto files_in = [](const fs::path& sprites) {
    return std::distance(fs::recursive_directory_iterator{sprites / "players"}, {});
  };
  CHECK(files_in(fresh.path()) == files_in(committed));
}

TEST_CASE("a bad source gives its file and line, exit status 1 and no output") {
  const ScratchFolder folder;
  const std::string faces = folder.write("faces.yaml", "# Faces.\ncalm: 3\n");
  const auto outcome = run_baker({"sprites", folder.path(), folder.path() / "out"});
  CHECK(outcome.status == 1);
  CHECK(outcome.err.starts_with(faces + ":2: "));
  CHECK_FALSE(fs::exists(folder.path() / "out"));
}

TEST_CASE("a contact sheet marks the touch points of the clips that have them") {
  const ScratchFolder folder;
  const fs::path path = folder.path() / "sheet.png";
  const auto has_a_mark = [&](const std::string& clip) {
    REQUIRE(run_baker({"sprites", "--contact-sheet", path, "--clips", clip}).status == 0);
    const std::vector<sf::Uint8> pixels = pixels_of(path);
    return !std::ranges::search(pixels, std::vector<sf::Uint8>{0, 255, 255, 255}).empty();
  };
  CHECK(has_a_mark("kick"));
  CHECK_FALSE(has_a_mark("run"));

  const auto misspelt = run_baker({"sprites", "--contact-sheet", path, "--clips", "voley"});
  CHECK(misspelt.status == 1);
  CHECK(misspelt.err == "no clip is 'voley'; did you mean 'volley'?\n");
}

}  // namespace
}  // namespace toepoke
