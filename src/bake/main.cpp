// toepoke-bake makes the game's sprites from their sources. docs/sprites.md describes both.
#include <cstdio>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "bake/output.hpp"
#include "bake/sprites/bake_sprites.hpp"
#include "bake/sprites/contact_sheet.hpp"
#include "content/locations.hpp"

namespace {

constexpr int bad_file = 1;
constexpr int bad_usage = 2;

int run(int count, char** arguments) {
  using namespace toepoke;

  std::filesystem::path source;
  std::filesystem::path output;
  std::filesystem::path proof;
  std::vector<std::string> clips;

  CLI::App app{"Bakes the footballers' sprite sheets from their poses.", "toepoke-bake"};
  app.add_option("source", source, "The folder of poses (default: the game's sprites/source)");
  auto* const to_folder = app.add_option("output", output, "Where the sheets go (default: the game's sprites)");
  auto* const to_proof = app.add_option("--contact-sheet", proof, "Only write this PNG, in colour, to look at");
  to_proof->excludes(to_folder);
  app.add_option("--clips", clips, "The clips on it, as in kick,slide (default: all)")->delimiter(',')->needs(to_proof);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_usage;
  }

  const auto poses = bake::load_source(source.empty() ? game_root() / "sprites" / "source" : source);
  if (proof.empty()) {
    bake::bake_sprites(poses, output.empty() ? game_root() / "sprites" : output);
  } else {
    bake::save_image(bake::contact_sheet(poses, clips, load_palette()), proof);
  }
  return 0;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    return run(count, arguments);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return bad_file;
  }
}
