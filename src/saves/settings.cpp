#include "saves/settings.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include <fmt/format.h>

#include "files/words.hpp"
#include "saves/person_fields.hpp"
#include "saves/save_fields.hpp"

namespace toepoke::saves {
namespace {

struct Key {
  std::string_view name;
  int lowest = 0;  // of a number
  int highest = 0;
};

// Each plain setting is listed once, for reading, writing and comparing. `visit` takes its key, and its value in each
// of the structs.
template <class Visit, class... AnySettings>
void each_general_setting(const Visit& visit, AnySettings&... settings) {
  visit({"volume", 0, loudest}, settings.volume...);
  visit({"effects", 0, loudest}, settings.effects...);
  visit({"crowd", 0, loudest}, settings.crowd...);
  visit({"music", 0, loudest}, settings.music...);
  visit({"speed", slowest_speed, fastest_speed}, settings.speed...);
  visit({"shake"}, settings.shake...);
  visit({"radar"}, settings.radar...);
  visit({"pass_marks"}, settings.pass_marks...);
  visit({"walk_outs"}, settings.walk_outs...);
  visit({"goal_replays"}, settings.goal_replays...);
  visit({"reduced_motion"}, settings.reduced_motion...);
  visit({"large_labels"}, settings.large_labels...);
  visit({"rumble"}, settings.rumble...);
  visit({"fullscreen"}, settings.fullscreen...);
  visit({"ball"}, settings.ball...);
  visit({"celebration"}, settings.celebration...);
  visit({"ground"}, settings.ground...);
}

template <class Visit, class... AnyChoice>
void each_match_setting(const Visit& visit, AnyChoice&... match) {
  visit({"mode"}, match.mode...);
  visit({"surface"}, match.surface...);
  visit({"home"}, match.team.home...);
  visit({"away"}, match.team.away...);
  visit({"cpu_level"}, match.cpu_level...);
  visit({"home_level"}, match.level.home...);
  visit({"away_level"}, match.level.away...);
  visit({"home_weights"}, match.weights.home...);
  visit({"away_weights"}, match.weights.away...);
  visit({"home_handicap", 0, catalogue::heaviest_handicap}, match.handicap.home...);
  visit({"away_handicap", 0, catalogue::heaviest_handicap}, match.handicap.away...);
  visit({"minutes", 1, longest_match}, match.minutes...);
  visit({"night"}, match.night...);
  visit({"knockout"}, match.knockout...);
  visit({"offside"}, match.laws.offside...);
  visit({"fouls"}, match.laws.fouls...);
  visit({"cards"}, match.laws.cards...);
  visit({"level_teams"}, match.level_teams...);
  visit({"handicaps"}, match.handicaps...);
  visit({"first_to", 0, highest_first_to}, match.party.first_to...);
  visit({"next_goal_wins"}, match.party.next_goal_wins...);
  visit({"shootout"}, match.party.shootout_only...);
  visit({"no_team_mates"}, match.party.no_team_mates...);
  visit({"modifiers"}, match.modifiers...);
  visit({"wheel"}, match.wheel...);
}

void read_value(const files::Yaml& entry, const Key& key, int& value) {
  value = entry.integer(key.lowest, key.highest);
}
void read_value(const files::Yaml& entry, const Key& /*key*/, bool& value) { value = entry.boolean(); }
void read_value(const files::Yaml& entry, const Key& /*key*/, std::string& value) { value = entry.text(); }

void read_value(const files::Yaml& entry, const Key& /*key*/, std::set<std::string>& values) {
  for (const files::Yaml& item : entry.items()) values.insert(item.text());
}

// A visitor that reads from `map`, and adds each key that it looks for to `keys`.
auto reader_of(const files::Yaml& map, std::vector<std::string_view>& keys) {
  return [&map, &keys](const Key& key, auto& value) {
    keys.push_back(key.name);
    if (const auto entry = map.find(key.name)) read_value(*entry, key, value);
  };
}

void read_match(const files::Yaml& map, MatchChoice& match) {
  std::vector<std::string_view> keys;
  each_match_setting(reader_of(map, keys), match);
  map.allow_only(keys);
}

void read_seats(const files::Yaml& list, std::array<SeatChoice, max_seats>& seats) {
  const std::vector<files::Yaml> items = list.items();
  if (items.size() > seats.size())
    list.fail(fmt::format("there are {} seats; list {} at most", items.size(), max_seats));
  for (std::size_t seat = 0; seat < items.size(); ++seat) {
    items[seat].allow_only({"side", "assists"});
    seats.at(seat) = {items[seat]["side"].as<Side>(side_names), items[seat]["assists"].as<Assist>(assist_names)};
  }
}

void read_bindings(const files::Yaml& map, Bindings& bindings) {
  map.allow_only(layout_names);
  for (const files::Yaml& controls : map.entries()) {
    read_layout(controls, static_cast<Layout>(*files::place_among(controls.key(), layout_names)), bindings);
  }
}

void read_coached_teams(const files::Yaml& list, std::map<Coached, catalogue::Tactics>& tactics) {
  for (const files::Yaml& item : list.items()) {
    item.allow_only({"mode", "team", "twin", "plays"});
    const auto twin = item.find("twin");
    tactics[{item["mode"].text(), item["team"].text(), twin && twin->boolean()}] =
        catalogue::read_tactics(item["plays"]);
  }
}

auto writer_to(files::YamlValue& map) {
  return [&map](const Key& key, const auto& value) { map.add(key.name, value); };
}

files::YamlValue yaml_of(const Bindings& bindings) {
  files::YamlValue layouts = files::YamlValue::map();
  for (std::size_t layout = 0; layout < layout_names.size(); ++layout) {
    layouts.add(layout_names.at(layout), saves::yaml_of(bindings, static_cast<Layout>(layout)));
  }
  return layouts;
}

}  // namespace

Settings read_settings(const files::Yaml& file) {
  Settings settings;
  std::ignore = file["version"].integer(1, settings_version);
  std::vector<std::string_view> keys{"version",  "match",         "seats",          "tactics",
                                     "controls", "drills_passed", "favourite_teams"};
  each_general_setting(reader_of(file, keys), settings);
  file.allow_only(keys);
  if (const auto match = file.find("match")) read_match(*match, settings.match);
  if (const auto seats = file.find("seats")) read_seats(*seats, settings.seats);
  if (const auto tactics = file.find("tactics")) read_coached_teams(*tactics, settings.tactics);
  if (const auto controls = file.find("controls")) read_bindings(*controls, settings.bindings);
  if (const auto drills = file.find("drills_passed")) read_value(*drills, {}, settings.drills_passed);
  if (const auto teams = file.find("favourite_teams")) read_value(*teams, {}, settings.favourite_teams);
  return settings;
}

std::string settings_text(const Settings& settings) {
  files::YamlValue match = files::YamlValue::map();
  each_match_setting(writer_to(match), settings.match);
  const auto seat = [](SeatChoice it) {
    return files::YamlValue::map(
        {{"side", name_of(it.side, side_names)}, {"assists", name_of(it.assist, assist_names)}});
  };
  const auto coached = [](const auto& entry) {
    const auto& [whose, tactics] = entry;
    return files::YamlValue::map(
        {{"mode", whose.mode}, {"team", whose.team}, {"twin", whose.twin}, {"plays", catalogue::yaml_of(tactics)}});
  };
  files::YamlValue file = files::YamlValue::map({{"version", settings_version}});
  each_general_setting(writer_to(file), settings);
  file.add("match", match);
  file.add("seats", each_of(settings.seats, seat));
  file.add("tactics", each_of(settings.tactics, coached));
  file.add("controls", yaml_of(settings.bindings));
  file.add("drills_passed", settings.drills_passed);
  file.add("favourite_teams", settings.favourite_teams);
  return file.text("Toepoke rewrites this file when a setting changes.");
}

void carry_changes(const Settings& before, const Settings& after, Settings& theirs) {
  const auto carry = [](const Key& /*key*/, const auto& was, const auto& is, auto& their) {
    if (is != was) their = is;
  };
  each_general_setting(carry, before, after, theirs);
  each_match_setting(carry, before.match, after.match, theirs.match);
  for (int seat = 0; seat < max_seats; ++seat) {
    carry({}, before.seats.at(seat).side, after.seats.at(seat).side, theirs.seats.at(seat).side);
    carry({}, before.seats.at(seat).assist, after.seats.at(seat).assist, theirs.seats.at(seat).assist);
  }
  for (const auto& [whose, tactics] : before.tactics) {
    if (!after.tactics.contains(whose)) theirs.tactics.erase(whose);
  }
  for (const auto& [whose, tactics] : after.tactics) {
    if (!before.tactics.contains(whose) || before.tactics.at(whose) != tactics) theirs.tactics[whose] = tactics;
  }
  for (std::size_t layout = 0; layout < layout_names.size(); ++layout) {
    for (std::size_t control = 0; control < control_names.size(); ++control) {
      const Bindings::Use use{static_cast<Layout>(layout), static_cast<PadControl>(control)};
      if (after.bindings[use] != before.bindings[use]) theirs.bindings.bind(use, after.bindings[use]);
    }
  }
  theirs.drills_passed.insert(after.drills_passed.begin(), after.drills_passed.end());
  for (const std::string& team : before.favourite_teams) {
    if (!after.favourite_teams.contains(team)) theirs.favourite_teams.erase(team);
  }
  std::ranges::set_difference(after.favourite_teams, before.favourite_teams,
                              std::inserter(theirs.favourite_teams, theirs.favourite_teams.end()));
}

catalogue::MatchOptions options_for(const MatchChoice& choice, BySide<bool> people) {
  const auto unless_empty = [](const std::string& id) { return id.empty() ? std::nullopt : std::optional{id}; };
  catalogue::MatchOptions options{.mode = choice.mode,
                                  .surface = unless_empty(choice.surface),
                                  .minutes = choice.minutes,
                                  .knockout = choice.knockout,
                                  .night = choice.night,
                                  .laws = choice.laws,
                                  .level_teams = choice.level_teams};
  for (const Side side : both_sides) {
    options.team[side] = choice.team[side];
    if (!people[side]) options.level[side] = people[other(side)] ? choice.cpu_level : choice.level[side];
    options.weights[side] = unless_empty(choice.weights[side]);
    options.handicap[side] = choice.handicap[side];
  }
  return options;
}

catalogue::MatchOptions with_party_rules(catalogue::MatchOptions options, const MatchChoice& choice, const Mode& mode) {
  options.party = choice.party;
  options.party.no_team_mates = choice.party.no_team_mates && mode.pitch.walls;
  if (choice.party.first_to > 0) options.minutes.reset();
  options.modifiers.assign(choice.modifiers.begin(), choice.modifiers.end());
  return options;
}

}  // namespace toepoke::saves
