#include "content/team_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/locations.hpp"
#include "content/names.hpp"

namespace toepoke {
namespace {

constexpr std::size_t longest_name = 24;
constexpr std::size_t longest_short_name = 3;

std::string read_name(const Yaml& value, std::size_t longest) {
  const auto starts_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; };
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(value.text(), starts_a_letter));
  if (letters == 0 || letters > longest) {
    value.fail(fmt::format("'{}' has {} letters; it should have from 1 to {}", value.key(), letters, longest));
  }
  return value.text();
}

Kit read_kit(const Yaml& kit, const RampSet& cloth) {
  kit.allow_only({"pattern", "shirt", "second", "sleeves", "trim", "shorts", "socks"});
  const auto or_shirt = [&](std::string_view key) { return cloth.named_by(kit.find(key).value_or(kit["shirt"])); };
  const auto pattern = kit.find("pattern");
  return {.pattern = pattern ? pattern->as<Pattern>(pattern_names) : Pattern::Plain,
          .shirt = cloth.named_by(kit["shirt"]),
          .second = or_shirt("second"),
          .sleeves = or_shirt("sleeves"),
          .trim = or_shirt("trim"),
          .shorts = or_shirt("shorts"),
          .socks = or_shirt("socks")};
}

Ratings read_ratings(const std::optional<Yaml>& ratings, Ratings defaults) {
  if (!ratings) return defaults;
  constexpr auto names = words("pace", "agility", "strength", "control", "passing", "shooting", "tackling", "keeping");
  constexpr std::array members{&Ratings::pace,    &Ratings::agility,  &Ratings::strength, &Ratings::control,
                               &Ratings::passing, &Ratings::shooting, &Ratings::tackling, &Ratings::keeping};
  ratings->allow_only(names);
  for (std::size_t rating = 0; rating < names.size(); ++rating) {
    if (const auto value = ratings->find(names.at(rating)))
      defaults.*members.at(rating) = value->number(0, 100) / 50 - 1;
  }
  return defaults;
}

Footballer read_footballer(const Yaml& player, const Ratings& team_ratings, const Sheet& sheet,
                           const Palette& palette) {
  player.allow_only({"name", "hairstyle", "hair", "skin", "boots", "ratings"});
  const std::vector<std::string_view> hairstyles{sheet.hairstyles.begin(), sheet.hairstyles.end()};
  return {.name = read_name(player["name"], longest_name),
          .look = {.hairstyle = sheet.hairstyles[player["hairstyle"].choice(hairstyles)],
                   .hair = palette.hair.named_by(player["hair"]),
                   .skin = palette.skin.named_by(player["skin"]),
                   .boots = palette.cloth.named_by(player["boots"])},
          .ratings = read_ratings(player.find("ratings"), team_ratings)};
}

Formation formation_for(const Mode& mode, const Yaml& formations) {
  const std::vector<std::string> modes = data_ids("modes");
  formations.allow_only(std::vector<std::string_view>{modes.begin(), modes.end()});
  const Yaml name = formations[mode.id];
  Formation formation = read_formation(Yaml::load(data_file("formations", data_id_named_by(name, "formations"))));
  if (std::ssize(formation) != mode.team_size) {
    name.fail(fmt::format("{} is for {} players; {} needs {}", name.text(), formation.size(), mode.id, mode.team_size));
  }
  return formation;
}

}  // namespace

Formation read_formation(const Yaml& file) {
  file.allow_only({"spots"});
  Formation formation;
  for (const Yaml& item : file["spots"].items()) {
    item.allow_only({"role", "place"});
    const Role role = item["role"].as<Role>(role_names);
    if ((role == Role::Keeper) != formation.empty()) item.fail("the first spot, and no other, should be the keeper");
    formation.push_back({role, role == Role::Keeper ? Vec2{-1, 0} : item["place"].vec2(1)});
  }
  return formation;
}

Team read_team(const Yaml& file, const std::string& id, const Mode& mode, const Sheet& sheet, const Palette& palette) {
  file.allow_only({"name", "short_name", "kit", "keeper_kit", "formations", "ratings", "players"});
  Team team{.id = id,
            .name = read_name(file["name"], longest_name),
            .short_name = read_name(file["short_name"], longest_short_name),
            .kit = read_kit(file["kit"], palette.cloth),
            .keeper_kit = read_kit(file["keeper_kit"], palette.cloth),
            .formation = formation_for(mode, file["formations"])};
  const Ratings team_ratings = read_ratings(file.find("ratings"), {});
  for (const Yaml& player : file["players"].items()) {
    team.squad.push_back(read_footballer(player, team_ratings, sheet, palette));
  }
  if (std::ssize(team.squad) < mode.team_size) {
    file["players"].fail(fmt::format("there are {} players; {} needs {}", team.squad.size(), mode.id, mode.team_size));
  }
  return team;
}

}  // namespace toepoke
