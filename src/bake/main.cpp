// toepoke-bake makes the game's sprites and sounds from their sources. See docs/sprites.md and docs/sounds.md.
#include <cstdio>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "bake/output.hpp"
#include "bake/sounds/bake_sounds.hpp"
#include "bake/sounds/recipe_file.hpp"
#include "bake/sprites/bake_sprites.hpp"
#include "bake/sprites/contact_sheet.hpp"
#include "files/locations.hpp"

namespace toepoke::bake {
namespace {

namespace fs = std::filesystem;

constexpr int bad_file = 1;
constexpr int bad_usage = 2;

struct Options {
  fs::path source;
  fs::path output;
  fs::path proof;
  std::vector<std::string> clips;
};

fs::path given_or_the_games(const fs::path& given, const fs::path& folder) {
  return given.empty() ? files::game_root() / folder : given;
}

void make_sprites(const Options& options) {
  const Source poses = load_source(given_or_the_games(options.source, "sprites/source"));
  if (options.proof.empty()) {
    bake_sprites(poses, given_or_the_games(options.output, "sprites"));
  } else {
    save_image(contact_sheet(poses, options.clips, assets::load_palette()), options.proof);
  }
}

void make_sounds(const Options& options) {
  const std::vector<Recipe> recipes = load_recipes(given_or_the_games(options.source, "sounds/source"));
  bake_sounds(recipes, given_or_the_games(options.output, "sounds"));
}

int run(int count, char** arguments) {
  Options options;
  CLI::App app{"Bakes the game's sprites and sounds: both, unless one is named.", "toepoke-bake"};
  app.require_subcommand(0, 1);

  auto* const sprites = app.add_subcommand("sprites", "The footballers' sheets, from their poses");
  sprites->add_option("source", options.source, "The folder of poses (default: the game's sprites/source)");
  auto* const output = sprites->add_option("output", options.output, "Where sheets go (default: the game's sprites)");
  auto* const proof = sprites->add_option("--contact-sheet", options.proof, "Only write this PNG, in colour");
  proof->excludes(output);
  sprites->add_option("--clips", options.clips, "The clips on it, as in kick,slide")->delimiter(',')->needs(proof);

  auto* const sounds = app.add_subcommand("sounds", "The sounds, from their recipes");
  sounds->add_option("source", options.source, "The folder of recipes (default: the game's sounds/source)");
  sounds->add_option("output", options.output, "Where sounds go (default: the game's sounds)");

  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_usage;
  }
  if (!sounds->parsed()) make_sprites(options);
  if (!sprites->parsed()) make_sounds(options);
  return 0;
}

}  // namespace
}  // namespace toepoke::bake

int main(int count, char** arguments) {
  try {
    return toepoke::bake::run(count, arguments);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return toepoke::bake::bad_file;
  }
}
