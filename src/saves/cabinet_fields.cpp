#include "saves/cabinet_fields.hpp"

#include <ranges>

#include "catalogue/challenge_file.hpp"
#include "saves/person_fields.hpp"

namespace toepoke::saves {
namespace {

using files::Yaml;
using files::YamlValue;

YamlValue bests_yaml(const people::Bests& bests) {
  return bests | std::views::transform([](const auto& entry) {
           return YamlValue::map({{"person", entry.first.first},
                                  {"id", entry.first.second},
                                  {"stars", entry.second.stars},
                                  {"ticks", entry.second.took}});
         });
}

people::Bests read_bests(const Yaml& list) {
  people::Bests bests;
  for (const Yaml& map : list.items()) {
    map.allow_only({"person", "id", "stars", "ticks"});
    bests[{map["person"].integer(0, highest_person_id), map["id"].text()}] = {
        map["stars"].integer(0, catalogue::most_stars), map["ticks"].integer(0, highest_count)};
  }
  return bests;
}

}  // namespace

YamlValue yaml_of(const people::Cabinet& cabinet) {
  const auto trophy = [](const people::Trophy& it) {
    return YamlValue::map({{"title", it.title}, {"team", it.team}, {"who", it.who}, {"key", it.key}});
  };
  const auto goal = [](const people::GreatGoal& it) {
    return YamlValue::map({{"merit", it.merit}, {"who", it.who}, {"facts", it.facts}, {"file", it.file}});
  };
  YamlValue records = YamlValue::map();
  for (const auto& [feat, mark] : cabinet.records)
    records.add(name_of(feat, people::feat_names),
                YamlValue::map({{"value", mark.value}, {"who", mark.who}, {"match", mark.match}}));
  return YamlValue::map({{"challenges", bests_yaml(cabinet.challenges)},
                         {"drills", bests_yaml(cabinet.drills)},
                         {"trophies", cabinet.trophies | std::views::transform(trophy)},
                         {"records", records},
                         {"goals", cabinet.goals | std::views::transform(goal)}});
}

people::Cabinet read_cabinet(const Yaml& map) {
  map.allow_only({"challenges", "drills", "trophies", "records", "goals"});
  people::Cabinet cabinet{read_bests(map["challenges"]), read_bests(map["drills"])};
  for (const Yaml& it : map["trophies"].items()) {
    it.allow_only({"title", "team", "who", "key"});
    cabinet.trophies.push_back({it["title"].text(), it["team"].text(), it["who"].text(), it["key"].text()});
  }
  map["records"].allow_only(people::feat_names);
  for (std::size_t feat = 0; feat < people::feat_names.size(); ++feat) {
    const auto it = map["records"].find(people::feat_names.at(feat));
    if (!it) continue;
    it->allow_only({"value", "who", "match"});
    cabinet.records[static_cast<people::Feat>(feat)] = {(*it)["value"].integer(0, highest_count), (*it)["who"].text(),
                                                        (*it)["match"].text()};
  }
  for (const Yaml& it : map["goals"].items()) {
    it.allow_only({"merit", "who", "facts", "file"});
    if (std::filesystem::path{it["file"].text()}.has_parent_path())
      it.fail("'file' should be a name alone, with no folder");
    cabinet.goals.push_back(
        {it["merit"].integer(0, highest_count), it["who"].text(), it["facts"].text(), it["file"].text()});
  }
  return cabinet;
}

}  // namespace toepoke::saves
