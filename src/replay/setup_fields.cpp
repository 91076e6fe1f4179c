#include <algorithm>

#include "match/mode.hpp"
#include "match/side.hpp"
#include "match/strip.hpp"
#include "match/team.hpp"
#include "replay/fields.hpp"

namespace toepoke::replay {
namespace {

constexpr int largest_squad = 99;

void transfer(Track& track, Colour& colour) {
  int rgb = colour.red << 16 | colour.green << 8 | colour.blue;
  track.whole(rgb, 0, 0xffffff);
  colour = {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb)};
}

void transfer(Track& track, Ramp& ramp) {
  transfer(track["dark"], ramp.dark);
  transfer(track["mid"], ramp.mid);
  transfer(track["light"], ramp.light);
}

void transfer(Track& track, Kit& kit) {
  track["pattern"].word(kit.pattern, pattern_names);
  transfer(track["shirt"], kit.shirt);
  transfer(track["second"], kit.second);
  transfer(track["sleeves"], kit.sleeves);
  transfer(track["trim"], kit.trim);
  transfer(track["shorts"], kit.shorts);
  transfer(track["socks"], kit.socks);
}

void transfer(Track& track, Footballer& player, const Sheet& sheet) {
  track["name"].text(player.name);
  track["number"].whole(player.number, 0, 999);
  track["trait"].word(player.trait, trait_names);
  Look& look = player.look;
  track["hairstyle"].text(look.hairstyle);
  if (std::ranges::count(sheet.hairstyles, look.hairstyle) == 0) look.hairstyle = sheet.hairstyles.front();
  transfer(track["hair"], look.hair);
  transfer(track["skin"], look.skin);
  transfer(track["boots"], look.boots);
  track["face"].word(look.face, complexion_names);
  track["gender"].word(look.features.gender, gender_names);
  track["build"].word(look.features.build, build_names);
  track["headwear"].word(look.features.headwear, headwear_names);
  track["glasses"].word(look.features.glasses, glasses_names);
  if (track["headwear_colour"].holds(look.headwear_colour)) transfer(track["headwear_colour"], *look.headwear_colour);
}

template <class T>
std::vector<T>& sized(Track& track, std::vector<T>& list, int longest) {
  int size = static_cast<int>(list.size());
  track.whole(size, 0, longest);
  list.resize(size);
  return list;
}

void transfer(Track& track, Team& team, const Sheet& sheet) {
  track["id"].text(team.id);
  track["name"].text(team.name);
  track["short_name"].text(team.short_name);
  track["stadium"].text(team.stadium);
  transfer(track["kit"], team.kit);
  transfer(track["keeper_kit"], team.keeper_kit);
  if (track["second_kit"].holds(team.second_kit)) transfer(track["second_kit"], *team.second_kit);
  for (Spot& spot : sized(track["formation"], team.formation, max_team_size)) track["role"].word(spot.role, role_names);
  for (Footballer& player : sized(track["squad"], team.squad, largest_squad)) transfer(track["squad"], player, sheet);
  if (team.squad.empty()) throw DamagedReplay{"a team has nobody in it"};
}

void transfer(Track& track, Pitch& pitch) {
  const auto metres = [&](std::string_view name, double& value, double lowest, double highest) {
    track[name].number(value, {lowest, highest, 1000});
    if (value < lowest) throw DamagedReplay{"its pitch has no " + std::string{name}};
  };
  track["walls"].flag(pitch.walls);
  metres("length", pitch.length, 30, 130);
  metres("width", pitch.width, 20, 90);
  metres("corner_radius", pitch.corner_radius, 0, pitch.width / 2);
  metres("run_off", pitch.run_off, 0, 10);
  metres("goal_width", pitch.goal_width, 2, pitch.width);
  metres("goal_height", pitch.goal_height, 1, 5);
  metres("goal_depth", pitch.goal_depth, 1, 5);
  metres("post_radius", pitch.post_radius, 0, 1);
  metres("area_length", pitch.area_length, 0, pitch.length);
  metres("area_width", pitch.area_width, 0, pitch.width);
  metres("goal_area_length", pitch.goal_area_length, 0, pitch.length);
  metres("goal_area_width", pitch.goal_area_width, 0, pitch.width);
  metres("penalty_distance", pitch.penalty_distance, 0, pitch.length);
  metres("circle_radius", pitch.circle_radius, 0, pitch.width);
  metres("corner_arc", pitch.corner_arc, 0, pitch.width);
  metres("ball_radius", pitch.ball_radius, 0, 1);
}

void transfer(Track& track, Mode& mode) {
  track["id"].text(mode.id);
  track["team_size"].whole(mode.team_size, 0, max_team_size);
  track["keepers"].flag(mode.keepers);
  track["venue"].word(mode.venue, venue_names);
  track["offside"].flag(mode.laws.offside);
  track["fouls"].flag(mode.laws.fouls);
  track["cards"].flag(mode.laws.cards);
  transfer(track["pitch"], mode.pitch);
}

void transfer(Track& track, Flag& flag) {
  for (std::vector<Colour>& row : sized(track["rows"], flag.rows, Flag::most_rows)) {
    for (Colour& colour : sized(track["columns"], row, Flag::most_columns)) transfer(track["colour"], colour);
  }
  if (flag.rows.empty() || std::ranges::any_of(flag.rows, &std::vector<Colour>::empty))
    throw DamagedReplay{"a flag has no colours"};
}

void transfer(Track& track, ModifierShow& modifier) {
  track["id"].text(modifier.id);
  track["name"].text(modifier.name);
  if (track["flag"].holds(modifier.flag)) transfer(track["flag"], *modifier.flag);
  for (Ramp& panel : sized(track["ball"], modifier.ball, ModifierShow::most_panels)) transfer(track["ball"], panel);
  if (track["trail"].holds(modifier.trail)) transfer(track["trail"], *modifier.trail);
  if (track["tint"].holds(modifier.tint)) transfer(track["tint"]["colour"], *modifier.tint);
  track["ground"].text(modifier.ground);
  for (std::size_t occasion = 0; occasion < occasion_names.size(); ++occasion)
    track["sounds"][occasion_names.at(occasion)].text(modifier.sounds.at(occasion));
  track["tone"].number(modifier.tone, {0, 2, 100});
}

void transfer_party(Track& track, MatchSetup& setup) {
  track["has_clock"].flag(setup.has_clock);
  track["first_to"].whole(setup.party.first_to, 0, highest_first_to);
  track["next_goal_wins"].flag(setup.party.next_goal_wins);
  track["long_goal"].number(setup.twists.long_goal, {0, 130, 100});
  track["charges_in"].number(setup.twists.charges_in, {0, 600, 100});
  for (ModifierShow& modifier : sized(track["modifiers"], setup.modifiers, most_modifiers))
    transfer(track["modifiers"], modifier);
  for (Ramp& panel : sized(track["ball_panels"], setup.ball_panels, ModifierShow::most_panels))
    transfer(track["ball_panels"], panel);
}

}  // namespace

void transfer(Track& track, MatchSetup& setup) {
  transfer(track["mode"], setup.mode);
  track["surface"].text(setup.surface_id);
  track["night"].flag(setup.night);
  track["final"].flag(setup.is_final);
  track["half_length"].whole(setup.half_length, 0, -long_ago);
  track["knockout"].flag(setup.knockout);
  transfer_party(track["party"], setup);
  for (const Side side : both_sides) transfer(track[name_of(side, side_names)], setup.teams[side], setup.sheet);
}

}  // namespace toepoke::replay
