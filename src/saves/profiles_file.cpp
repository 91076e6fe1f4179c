#include "saves/profiles_file.hpp"

#include <array>

#include <fmt/format.h>

#include "saves/cabinet_fields.hpp"
#include "saves/person_fields.hpp"
#include "saves/save_fields.hpp"

namespace toepoke::saves {
namespace {

using files::YamlValue;

YamlValue yaml_of(people::Record record) { return std::array{record.won, record.drawn, record.lost}; }

people::Record read_record(const files::Yaml& list) {
  const std::vector<files::Yaml> counts = list.items();
  if (counts.size() != 3) list.fail("a record is matches won, drawn and lost, as in [3, 0, 1]");
  return {read_total(counts[0]), read_total(counts[1]), read_total(counts[2])};
}

YamlValue yaml_of(const people::Profile& profile) {
  YamlValue map = saves::yaml_of(Identity{profile.marker, profile.name, profile.id});
  map.add("looks", saves::yaml_of(profile.face));
  map.add("assists", name_of(profile.assist, assist_names));
  map.add("handicap", profile.handicap);
  if (!profile.team.empty()) map.add("team", profile.team);
  if (profile.bindings) {
    map.add("keyboard", saves::yaml_of(*profile.bindings, Layout::Keyboard));
    map.add("pad", saves::yaml_of(*profile.bindings, Layout::Pad1));
  }
  map.add("rating", profile.rating);
  map.add("record", yaml_of(profile.record));
  map.add("goals", profile.goals);
  map.add("streak", profile.streak);
  map.add("best_streak", profile.best_streak);
  return map;
}

people::Profile read_profile(const files::Yaml& map) {
  map.allow_only({"name", "id", "marker", "looks", "assists", "handicap", "team", "keyboard", "pad", "rating", "record",
                  "goals", "streak", "best_streak"});
  people::Profile profile{.id = map["id"].integer(1, highest_person_id),
                          .name = read_name(map["name"]),
                          .face = read_face(map["looks"]),
                          .marker = read_marker(map["marker"]),
                          .assist = map["assists"].as<Assist>(assist_names),
                          .handicap = map["handicap"].integer(0, heaviest_personal_handicap),
                          .rating = map["rating"].integer(0, people::highest_rating),
                          .record = read_record(map["record"]),
                          .goals = read_total(map["goals"]),
                          .streak = read_balance(map["streak"]),
                          .best_streak = read_total(map["best_streak"])};
  if (const auto team = map.find("team")) profile.team = team->text();
  if (map.find("keyboard") || map.find("pad")) {
    read_layout(map["keyboard"], Layout::Keyboard, profile.bindings.emplace());
    read_layout(map["pad"], Layout::Pad1, *profile.bindings);
  }
  return profile;
}

void read_pairing(const files::Yaml& map, people::Household& household) {
  map.allow_only({"first", "second", "against", "together"});
  const auto id_in = [&](const files::Yaml& value) {
    const PersonId id = value.integer(1, highest_person_id);
    if (!household.find(id)) value.fail(fmt::format("no profile has the id {}; remove this pair", id));
    return id;
  };
  const PersonId first = id_in(map["first"]);
  const PersonId second = id_in(map["second"]);
  if (first >= second) map.fail("the first of a pair should have the lower id");
  household.pairings[{first, second}] = {read_record(map["against"]), read_record(map["together"])};
}

}  // namespace

// `whole` comes last, so that a file that is cut short cannot pass for an earlier save.
std::string profiles_text(const people::Household& household) {
  const auto profile = [](const people::Profile& it) { return yaml_of(it); };
  const auto pair = [](const auto& entry) {
    const auto& [ids, pairing] = entry;
    return YamlValue::map({{"first", ids.first},
                           {"second", ids.second},
                           {"against", yaml_of(pairing.against)},
                           {"together", yaml_of(pairing.together)}});
  };
  return YamlValue::map({{"version", profiles_version},
                         {"pairs", each_of(household.pairings, pair)},
                         {"profiles", each_of(household.profiles, profile)},
                         {"cabinet", saves::yaml_of(household.cabinet)},
                         {"whole", true}})
      .text("Toepoke rewrites this file after every match.");
}

people::Household read_profiles(const files::Yaml& file) {
  std::ignore = file["version"].integer(1, profiles_version);
  file.allow_only({"version", "profiles", "pairs", "cabinet", "whole"});
  require_whole(file);
  people::Household household;
  for (const files::Yaml& entry : file["profiles"].items()) {
    const people::Profile profile = read_profile(entry);
    if (household.find(profile.id)) entry["id"].fail("another profile has this id; give it a different one");
    household.profiles.push_back(profile);
  }
  for (const files::Yaml& entry : file["pairs"].items()) read_pairing(entry, household);
  if (const auto cabinet = file.find("cabinet")) household.cabinet = read_cabinet(*cabinet);
  return household;
}

}  // namespace toepoke::saves
