#include "catalogue/weights_file.hpp"

#include "files/tunables_file.hpp"
#include "files/yaml_writer.hpp"

namespace toepoke::catalogue {

MatchOptions plain_options(const GameSetup& setup) {
  MatchOptions plain{.mode = setup.match.mode.id};
  if (!setup.loaded_from) return plain;
  plain.level = setup.loaded_from->level;
  plain.modifiers = setup.loaded_from->modifiers;
  plain.handicap = setup.loaded_from->handicap;
  return plain;
}

std::string weights_text(std::span<const Tunable> tunables, std::string_view about) {
  std::map<std::string_view, files::YamlValue> sections;
  for (const Tunable& tunable : tunables) {
    sections.try_emplace(files::section_of(tunable), files::YamlValue::map())
        .first->second.add(files::key_of(tunable), tunable.value);
  }
  files::YamlValue file = files::YamlValue::map({{"about", about}});
  for (const auto& [name, section] : sections) file.add(name, section);
  return file.text();
}

}  // namespace toepoke::catalogue
