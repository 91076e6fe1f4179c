#include "catalogue/modifier_file.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "assets/flag.hpp"
#include "catalogue/data_files.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/team_file.hpp"
#include "core/scalar.hpp"
#include "files/locations.hpp"
#include "files/tunables_file.hpp"
#include "game/tunable_tables.hpp"

namespace toepoke::catalogue {
namespace {

constexpr double least_factor = 0.1;
constexpr double greatest_factor = 10;
constexpr std::size_t longest_title = 20;  // letters, for the wheel

std::vector<Tunable> read_factors(const files::Yaml& map) {
  std::vector<Tunable> factors = tunables_in(GameSetup{}, Side::Home, any_table);
  for (Tunable& factor : factors) {
    factor.lowest = least_factor;
    factor.highest = greatest_factor;
    factor.value = 1;
  }
  files::read_tunables(map, factors, files::Coverage::Partial);
  std::erase_if(factors, [](const Tunable& factor) { return factor.value == 1; });
  return factors;
}

void read_sizes(const files::Yaml& map, Modifier& modifier) {
  map.allow_only({"goal_width", "goal_height", "ball_radius"});
  const auto factor = [&](std::string_view key) {
    return map.find(key) ? map[key].number(least_factor, greatest_factor) : 1;
  };
  modifier.goal_width = factor("goal_width");
  modifier.goal_height = factor("goal_height");
  modifier.ball_radius = factor("ball_radius");
}

void read_rules(const files::Yaml& map, Modifier& modifier) {
  map.allow_only({"no_keepers", "long_goal", "super_shot"});
  if (const auto value = map.find("no_keepers")) modifier.no_keepers = value->boolean();
  if (const auto value = map.find("long_goal")) modifier.long_goal = value->number(0.05, 1);
  if (const auto shot = map.find("super_shot")) {
    shot->allow_only({"charges_in", "speed"});
    modifier.charges_in = (*shot)["charges_in"].number(1, 600);
    modifier.super_speed = (*shot)["speed"].number(1, 2);
  }
}

void read_look(const files::Yaml& map, const DataFiles& files, ModifierShow& show) {
  const assets::RampSet& cloth = files.palette().cloth;
  map.allow_only({"flag", "ball", "trail", "tint", "ground"});
  if (const auto flag = map.find("flag")) show.flag = assets::read_flag(*flag, cloth);
  if (const auto ball = map.find("ball")) {
    for (const files::Yaml& panel : ball->items()) show.ball.push_back(cloth.named_by(panel));
    if (std::ssize(show.ball) > ModifierShow::most_panels)
      ball->fail(fmt::format("there are {} colours; give {} at most", show.ball.size(), ModifierShow::most_panels));
  }
  if (const auto trail = map.find("trail")) show.trail = cloth.named_by(*trail);
  if (const auto tint = map.find("tint")) show.tint = cloth.named_by(*tint).mid;
  if (const auto ground = map.find("ground")) show.ground = files.id_named_by(*ground, FileKind::Surface);
}

void read_sounds(const files::Yaml& map, ModifierShow& show) {
  std::vector<std::string> baked;
  for (const std::filesystem::path& file : files::contents_of_folder(files::game_root() / "sounds")) {
    if (file.extension() == ".wav") baked.push_back(file.stem().string());
  }
  const std::vector<std::string_view> names{baked.begin(), baked.end()};

  std::vector<std::string_view> keys{occasion_names.begin(), occasion_names.end()};
  keys.emplace_back("tone");
  map.allow_only(keys);
  for (std::size_t occasion = 0; occasion < occasion_names.size(); ++occasion) {
    if (const auto name = map.find(occasion_names.at(occasion))) show.sounds.at(occasion) = names[name->choice(names)];
  }
  if (const auto tone = map.find("tone")) show.tone = tone->number(0.5, 2);
}

double product(std::span<const Modifier> modifiers, double Modifier::* factor) {
  double all = 1;
  for (const Modifier& modifier : modifiers) all *= modifier.*factor;
  return all;
}

void scale_tunables(GameSetup& setup, std::span<const Modifier> modifiers) {
  const auto scale = [&](std::span<Tunable> tunables) {
    for (Tunable& tunable : tunables) {
      for (const Modifier& modifier : modifiers) {
        for (const Tunable& factor : modifier.factors)
          tunable.value *= std::string_view{factor.path} == tunable.path ? factor.value : 1;
      }
      tunable.value = between(tunable.value, tunable.lowest, tunable.highest);
    }
  };
  edit_tunables(setup, Side::Home, any_table, scale);
  edit_tunables(setup, Side::Away, of_one_side, scale);
  for (const Side side : both_sides) edit_tunables(setup.peoples_skills[side], scale);
}

void scale_pitch(Pitch& pitch, std::span<const Modifier> modifiers) {
  constexpr double largest_ball = 0.6;  // m
  const double widest = at_most(pitch.width / 2, pitch.area_width);
  const double goal_width = between(pitch.goal_width * product(modifiers, &Modifier::goal_width), 2, widest);
  if (pitch.goal_area_width > 0)
    pitch.goal_area_width = between(pitch.goal_area_width + goal_width - pitch.goal_width, 0, pitch.area_width);
  pitch.goal_width = goal_width;
  pitch.goal_height = between(pitch.goal_height * product(modifiers, &Modifier::goal_height), 1, 5);
  // It must fit into the goal, and be wholly over the line before it meets the net.
  const double room = std::min({pitch.goal_height / 3, pitch.goal_depth / 3, largest_ball});
  pitch.ball_radius =
      between(pitch.ball_radius * product(modifiers, &Modifier::ball_radius), 0.1, at_least(room, pitch.ball_radius));
}

void bring_in_rules(MatchSetup& match, const Modifier& modifier) {
  if (modifier.no_keepers && match.mode.keepers) {
    match.mode.keepers = false;
    match.mode.keeper_plays_out = true;
    for (const Side side : both_sides) match.teams[side].formation = as_played(match.teams[side].formation, match.mode);
  }
  Twists& twists = match.twists;
  twists.long_goal = at_least(twists.long_goal, modifier.long_goal * match.mode.pitch.length);
  twists.charges_in = at_least(twists.charges_in, modifier.charges_in);
  twists.super_speed = at_least(twists.super_speed, modifier.super_speed);
}

}  // namespace

Modifier read_modifier(const files::Yaml& file, const std::string& id, const DataFiles& files) {
  file.allow_only({"name", "about", "order", "scale", "sizes", "rules", "look", "sounds"});
  Modifier modifier{.show = {.id = id, .name = read_words(file["name"], "'name'", longest_title)}};
  if (const auto scale = file.find("scale")) modifier.factors = read_factors(*scale);
  if (const auto sizes = file.find("sizes")) read_sizes(*sizes, modifier);
  if (const auto rules = file.find("rules")) read_rules(*rules, modifier);
  if (const auto look = file.find("look")) read_look(*look, files, modifier.show);
  if (const auto sounds = file.find("sounds")) read_sounds(*sounds, modifier.show);
  return modifier;
}

void apply_modifiers(GameSetup& setup, std::span<const Modifier> modifiers) {
  if (modifiers.empty()) return;
  scale_tunables(setup, modifiers);
  scale_pitch(setup.match.mode.pitch, modifiers);
  for (const Modifier& modifier : modifiers) {
    bring_in_rules(setup.match, modifier);
    setup.match.modifiers.push_back(modifier.show);
  }
}

bool changes(const Modifier& modifier, const Mode& mode) { return mode.keepers || !modifier.no_keepers; }

}  // namespace toepoke::catalogue
