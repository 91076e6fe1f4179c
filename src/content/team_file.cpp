#include "content/team_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/formation_file.hpp"
#include "content/locations.hpp"
#include "content/names.hpp"

namespace toepoke {
namespace {

constexpr std::size_t longest_name = 24;
constexpr std::size_t longest_short_name = 3;
constexpr int highest_number = 99;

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

// People write 0 to 100; the game works from -1 to 1.
double read_slider(const Yaml& value) { return value.number(0, 100) / 50 - 1; }

Ratings read_ratings(const std::optional<Yaml>& ratings, Ratings defaults) {
  if (!ratings) return defaults;
  constexpr auto names = words("pace", "agility", "strength", "control", "passing", "shooting", "tackling", "keeping");
  constexpr std::array members{&Ratings::pace,    &Ratings::agility,  &Ratings::strength, &Ratings::control,
                               &Ratings::passing, &Ratings::shooting, &Ratings::tackling, &Ratings::keeping};
  ratings->allow_only(names);
  for (std::size_t rating = 0; rating < names.size(); ++rating) {
    if (const auto value = ratings->find(names.at(rating))) defaults.*members.at(rating) = read_slider(*value);
  }
  return defaults;
}

Footballer read_footballer(const Yaml& player, const Ratings& team_ratings, const Sheet& sheet,
                           const Palette& palette) {
  player.allow_only({"name", "number", "role", "hairstyle", "hair", "skin", "face", "boots", "ratings"});
  const std::vector<std::string_view> hairstyles{sheet.hairstyles.begin(), sheet.hairstyles.end()};
  const auto number = player.find("number");
  const auto role = player.find("role");
  const auto face = player.find("face");
  return {.name = read_name(player["name"], longest_name),
          .look = {.hairstyle = sheet.hairstyles[player["hairstyle"].choice(hairstyles)],
                   .hair = palette.hair.named_by(player["hair"]),
                   .skin = palette.skin.named_by(player["skin"]),
                   .boots = palette.cloth.named_by(player["boots"]),
                   .face = face ? face->as<Complexion>(complexion_names) : Complexion::Plain},
          .ratings = read_ratings(player.find("ratings"), team_ratings),
          .number = number ? number->integer(1, highest_number) : 0,
          .role = role ? std::optional{role->as<Role>(role_names)} : std::nullopt};
}

Style read_style(const std::optional<Yaml>& style) {
  if (!style) return {};
  style->allow_only({"depth", "width", "pressing", "counter_attack"});
  const auto slider = [&](std::string_view key) {
    const auto value = style->find(key);
    return value ? read_slider(*value) : 0;
  };
  return {slider("depth"), slider("width"), slider("pressing"), slider("counter_attack")};
}

std::string formation_id_for(const Mode& mode, const std::optional<Yaml>& formations) {
  if (!formations) return mode.formation;
  const std::vector<std::string> modes = data_ids("modes");
  formations->allow_only(std::vector<std::string_view>{modes.begin(), modes.end()});
  const auto name = formations->find(mode.id);
  return name ? formation_named_by(*name, mode) : mode.formation;
}

}  // namespace

Team read_team(const Yaml& file, const std::string& id, const Mode& mode, const Sheet& sheet, const Palette& palette) {
  file.allow_only(
      {"name", "short_name", "kit", "second_kit", "keeper_kit", "formations", "style", "ratings", "players"});
  Team team{.id = id,
            .name = read_name(file["name"], longest_name),
            .short_name = read_name(file["short_name"], longest_short_name),
            .kit = read_kit(file["kit"], palette.cloth),
            .keeper_kit = read_kit(file["keeper_kit"], palette.cloth),
            .style = read_style(file.find("style"))};
  if (const auto second = file.find("second_kit")) team.second_kit = read_kit(*second, palette.cloth);
  const Ratings team_ratings = read_ratings(file.find("ratings"), {});
  for (const Yaml& player : file["players"].items()) {
    team.squad.push_back(read_footballer(player, team_ratings, sheet, palette));
    if (team.squad.back().number == 0) team.squad.back().number = static_cast<int>(team.squad.size());
  }
  if (std::ssize(team.squad) < mode.team_size) {
    file["players"].fail(fmt::format("there are {} players; {} needs {}", team.squad.size(), mode.id, mode.team_size));
  }
  team.formation_id = formation_id_for(mode, file.find("formations"));
  team.formation = load_formation(team.formation_id);
  pick_line_up(team);
  return team;
}

}  // namespace toepoke
