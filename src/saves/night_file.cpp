#include "saves/night_file.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "saves/person_fields.hpp"
#include "saves/save_fields.hpp"

namespace toepoke::saves {
namespace {

using files::YamlValue;

struct Count {
  std::string_view name;
  int Tally::* value;
};

constexpr auto counts = std::to_array<Count>({{"goals", &Tally::goals},
                                              {"assists", &Tally::assists},
                                              {"shots", &Tally::shots},
                                              {"tackles", &Tally::tackles},
                                              {"saves", &Tally::saves},
                                              {"passes", &Tally::passes},
                                              {"own_goals", &Tally::own_goals},
                                              {"fouls", &Tally::fouls},
                                              {"woodwork", &Tally::woodwork},
                                              {"longest_goal", &Tally::longest_goal}});
constexpr int highest_in_a_match = 9999;
constexpr int most_matches = 9999;

YamlValue yaml_of(const people::NightRules& rules) {
  return YamlValue::map({{"format", name_of(rules.format, people::night_format_names)},
                         {"per_side", rules.per_side},
                         {"minutes", rules.minutes},
                         {"mode", rules.mode},
                         {"level_teams", rules.level_teams},
                         {"handicaps", rules.handicaps},
                         {"wheel", rules.wheel},
                         {"keyboard", rules.keyboard}});
}

people::NightRules read_rules(const files::Yaml& map) {
  map.allow_only({"format", "per_side", "minutes", "mode", "level_teams", "handicaps", "wheel", "keyboard"});
  return {map["format"].as<people::NightFormat>(people::night_format_names),
          map["per_side"].integer(1, people::most_on_a_side),
          read_total(map["minutes"]),
          map["mode"].text(),
          map["level_teams"].boolean(),
          map["handicaps"].boolean(),
          map["wheel"].boolean(),
          map["keyboard"].boolean()};
}

YamlValue yaml_of(const people::Attendee& attendee) {
  YamlValue map = saves::yaml_of(attendee.who);
  map.add("looks", saves::yaml_of(attendee.face));
  map.add("crew", attendee.crew + 1);
  map.add("here", attendee.here);
  map.add("turns_missed", attendee.turns_missed);
  return map;
}

std::vector<people::Attendee> read_attendees(const files::Yaml& list) {
  std::vector<people::Attendee> attendees;
  std::set<int> markers;
  for (const files::Yaml& map : list.items()) {
    map.allow_only({"name", "id", "marker", "looks", "crew", "here", "turns_missed"});
    attendees.push_back({read_identity(map), read_face(map["looks"]),
                         map["crew"].integer(1, people::most_attendees) - 1, map["here"].boolean(),
                         read_total(map["turns_missed"], most_matches)});
    if (!markers.insert(attendees.back().who.marker).second) map["marker"].fail("somebody else has this marker");
  }
  return attendees;
}

YamlValue yaml_of(const people::NightMatch& match) {
  YamlValue map = YamlValue::map({{"goals", saves::yaml_of(match.score.goals)}});
  if (match.score.winner) map.add("winner", name_of(*match.score.winner, side_names));
  for (const Side side : both_sides) {
    std::vector<YamlValue> players;
    for (std::size_t place = 0; place < match.sides[side].size(); ++place) {
      YamlValue& player = players.emplace_back(YamlValue::map({{"person", match.sides[side][place] + 1}}));
      for (const auto& [name, value] : counts) {
        if (const int count = match.tallies[side][place].*value; count > 0) player.add(name, count);
      }
    }
    map.add(name_of(side, side_names), players);
  }
  return map;
}

Tally read_tally(const files::Yaml& map) {
  Tally tally;
  std::vector<std::string_view> keys{"person"};
  for (const auto& [name, value] : counts) {
    keys.push_back(name);
    if (const auto count = map.find(name)) tally.*value = count->integer(0, highest_in_a_match);
  }
  map.allow_only(keys);
  return tally;
}

people::NightMatch read_match(const files::Yaml& map, const people::Night& night) {
  map.allow_only({"goals", "winner", "home", "away"});
  people::NightMatch match{.score = {read_score(map["goals"])}};
  if (const auto winner = map.find("winner")) match.score.winner = winner->as<Side>(side_names);
  std::set<int> playing;
  for (const Side side : both_sides) {
    const files::Yaml players = map[name_of(side, side_names)];
    for (const files::Yaml& player : players.items()) {
      match.tallies[side].push_back(read_tally(player));
      match.sides[side].push_back(player["person"].integer(1, night.size()) - 1);
      if (!playing.insert(match.sides[side].back()).second) player.fail("this person is in the match twice");
    }
    if (match.sides[side].empty()) players.fail("each side needs somebody");
  }
  return match;
}

}  // namespace

// `ended` comes last, so that a file that is cut short cannot pass for an earlier save.
std::string night_text(const people::Night& night) {
  const auto write = [](const auto& item) { return yaml_of(item); };
  return YamlValue::map({{"version", night_version},
                         {"night", yaml_of(night.rules)},
                         {"date", night.date},
                         {"seed", night.seed},
                         {"people", each_of(night.attendees, write)},
                         {"matches", each_of(night.matches, write)},
                         {"planned", night.planned},
                         {"seconds_spent", night.seconds_spent},
                         {"ended", night.ended}})
      .text("Toepoke rewrites this file after every match.");
}

people::Night read_night(const files::Yaml& file) {
  std::ignore = read_version(file, night_version, "night");
  file.allow_only({"version", "night", "date", "seed", "people", "matches", "planned", "seconds_spent", "ended"});
  people::Night night{.rules = read_rules(file["night"]),
                      .date = file["date"].text(),
                      .seed = read_seed(file["seed"]),
                      .attendees = read_attendees(file["people"]),
                      .planned = read_total(file["planned"], most_matches),
                      .seconds_spent = read_total(file["seconds_spent"]),
                      .ended = file["ended"].boolean()};
  // The timetable is not made for more time than can be chosen.
  night.rules.minutes = std::min(night.rules.minutes, night.seconds_spent / 60 + people::longest_night);
  for (const files::Yaml& match : file["matches"].items()) night.matches.push_back(read_match(match, night));
  if (night.ended && night.matches.empty()) file["ended"].fail("a night with no matches cannot have ended");
  return night;
}

std::vector<std::filesystem::path> saved_nights() { return saves_of(catalogue::FileKind::Night); }

std::filesystem::path new_night_path(const people::Night& night) {
  return folder_of(catalogue::FileKind::Night) / (night.date + ".yaml");
}

}  // namespace toepoke::saves
