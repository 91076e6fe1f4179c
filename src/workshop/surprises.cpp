#include "workshop/surprises.hpp"

#include <algorithm>
#include <cmath>

#include "catalogue/looks.hpp"
#include "workshop/flag_painting.hpp"
#include "workshop/names.hpp"

namespace toepoke::workshop {
namespace {

using catalogue::KitColours;

constexpr auto dark_colours = words("red", "blue", "navy", "black", "violet", "green", "claret", "forest");
constexpr auto pale_colours = words("white", "white", "yellow", "sky", "cream", "gold", "orange", "pink", "teal");
constexpr auto keeper_colours = words("lime", "pink", "teal", "orange", "grey", "yellow", "violet");

// What each adds to the ordinary: pace, agility, strength, control, passing, shooting, tackling and keeping.
using Leaning = std::array<int, catalogue::rating_sliders.size()>;

Leaning leaning_of(std::optional<Role> role) {
  if (!role) return {};
  switch (*role) {
    case Role::Keeper: return {-5, 5, 0, -5, 0, -10, -5, 10};
    case Role::Defender: return {0, -5, 10, -5, 0, -10, 10, -10};
    case Role::Midfielder: return {0, 0, -5, 5, 10, 0, 0, -10};
    case Role::Striker: return {5, 5, 0, 0, -5, 10, -10, -10};
  }
  return {};
}

Leaning leaning_of(Trait trait) {
  switch (trait) {
    case Trait::None: return {};
    case Trait::Dribbler: return {15, 20, -10, 20, 0, 0, 0, 0};
    case Trait::Playmaker: return {-5, 0, 0, 15, 20, 0, 0, 0};
    case Trait::TargetMan: return {-10, -5, 30, 5, 0, 10, 0, 0};
    case Trait::LongShot: return {0, 0, 5, 0, 0, 25, 0, 0};
    case Trait::HardMan: return {0, -5, 20, 0, 0, 0, 20, 0};
    case Trait::SweeperKeeper: return {20, 0, 0, 10, 15, 0, 0, 10};
  }
  return {};
}

}  // namespace

KitColours any_kit(Random& random, const std::optional<KitColours>& unlike) {
  std::string first{random.one_of(dark_colours)};
  std::string second{random.one_of(pale_colours)};
  const bool pale_shirt = unlike ? std::ranges::count(dark_colours, unlike->shirt) > 0 : random.chance(0.4);
  if (pale_shirt) std::swap(first, second);
  // A change kit is plain, so that none of the other's colour covers much of it.
  KitColours kit{.shirt = first, .second = second, .trim = second};
  if (!unlike) kit.pattern = static_cast<Pattern>(random.below(static_cast<int>(pattern_names.size())));
  if (random.chance(0.25)) kit.sleeves = second;
  kit.shorts = random.one_of(std::array<std::string, 4>{first, second, "white", "black"});
  if (random.chance(0.4)) kit.socks = second;
  return kit;
}

KitColours any_keeper_kit(Random& random, const TeamDocument& team) {
  std::vector<std::string_view> colours{keeper_colours.begin(), keeper_colours.end()};
  for (const KitColours& kit : {team.kit, team.second_kit.value_or(team.kit)}) {
    std::erase(colours, kit.shirt);
    std::erase(colours, kit.second);
  }
  KitColours kit = catalogue::usual_keeper_colours();
  kit.shirt = random.one_of(colours);
  return kit;
}

catalogue::FlagDrawing any_flag(Random& random, const KitColours& kit) {
  std::vector<std::string> colours{kit.shirt};
  const std::string spare{random.one_of(dark_colours)};
  for (const std::string& colour :
       {kit.second, kit.trim, kit.shorts, spare, std::string{"white"}, std::string{"gold"}}) {
    if (!colour.empty() && std::ranges::count(colours, colour) == 0) colours.push_back(colour);
  }
  return design(random.below(static_cast<int>(design_names().size())), {colours[0], colours[1], colours[2]});
}

catalogue::StyleMarks any_style(Random& random) {
  catalogue::StyleMarks style;
  for (std::optional<double>& mark : style) mark = 20 + 10 * random.below(7);
  return style;
}

catalogue::RatingMarks any_ratings(Random& random, std::optional<Role> role, Trait trait) {
  constexpr int step = 5;
  catalogue::RatingMarks ratings;
  for (std::size_t rating = 0; rating < ratings.size(); ++rating) {
    const int luck = step * (random.below(3) - 1);
    ratings.at(rating) = catalogue::ordinary_mark + leaning_of(role).at(rating) + leaning_of(trait).at(rating) + luck;
  }
  return ratings;
}

Trait any_trait(Random& random, std::optional<Role> role) {
  using enum Trait;
  switch (role.value_or(Role::Midfielder)) {
    case Role::Keeper: return SweeperKeeper;
    case Role::Defender: return HardMan;
    case Role::Midfielder: return random.one_of(std::array{Dribbler, Playmaker, LongShot, HardMan});
    case Role::Striker: return random.one_of(std::array{Dribbler, TargetMan, LongShot});
  }
  return None;
}

void give_any_looks(PlayerEntry& player, Random& random, const catalogue::DataFiles& files) {
  player.face = catalogue::any_face(files.sheet(), files.palette(), random);
  if (player.face.features.gender == Gender::Man && random.chance(0.4))
    player.face.complexion = static_cast<Complexion>(random.below(static_cast<int>(complexion_names.size())));
  player.boots = random.chance(0.4) ? random.one_of(pale_colours) : "";
}

std::string any_name_for(const TeamDocument& team, Random& random) {
  std::string name = any_surname(random);
  while (std::ranges::count(team.players, name, &PlayerEntry::name) > 0) name = any_surname(random);
  return name;
}

void make_somebody_else(PlayerEntry& player, const TeamDocument& team, Random& random,
                        const catalogue::DataFiles& files) {
  constexpr double is_a_star = 0.2;
  player.name = any_name_for(team, random);
  give_any_looks(player, random, files);
  player.trait = random.chance(is_a_star) ? any_trait(random, player.role) : Trait::None;
  player.ratings = any_ratings(random, player.role, player.trait);
}

void dress_anew(TeamDocument& team, Random& random) {
  team.kit = any_kit(random);
  team.second_kit = any_kit(random, team.kit);
  team.keeper_kit = any_keeper_kit(random, team);
  team.flag = any_flag(random, team.kit);
  team.style = any_style(random);
}

Formation any_formation_like(const Formation& formation, Random& random) {
  constexpr std::array lines{Role::Defender, Role::Midfielder, Role::Striker};
  constexpr int widest_line = 5;
  Formation spots;
  if (formation.front().role == Role::Keeper) spots.push_back(formation.front());
  // The back, the front and the middle each get one before any gets a second.
  std::array<int, lines.size()> counts{};
  for (int placed = 0; placed < std::ssize(formation) - std::ssize(spots);) {
    const int line = placed < 3 ? 2 * placed % 3 : random.one_of(std::array{0, 0, 1, 1, 2});
    if (counts.at(line) == widest_line) continue;
    ++counts.at(line);
    ++placed;
  }
  for (int line = 0; line < std::ssize(lines); ++line) {
    const int count = counts.at(line);
    const double reach = std::min(0.4 * (count - 1), 1.0);
    const double wings_ahead = random.one_of(std::array{0.0, 0.1, 0.3}) * (line == 2 ? -1 : 1);
    for (int place = 0; place < count; ++place) {
      const double y = count == 1 ? 0 : reach * (2.0 * place / (count - 1) - 1);
      const double x = line - 1 + wings_ahead * std::abs(y);
      spots.push_back({lines.at(line), Vec2{std::round(x * 20), std::round(y * 20)} / 20});
    }
  }
  return spots;
}

}  // namespace toepoke::workshop
