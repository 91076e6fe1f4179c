// How a team is to play, where that is not as its file says. The settings and scenarios both hold these.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/yaml.hpp"
#include "files/yaml_writer.hpp"
#include "match/mode.hpp"
#include "match/team.hpp"

namespace toepoke::catalogue {

class DataFiles;

// Whatever is left out goes on following the team's file.
struct Tactics {
  std::optional<std::string> formation;
  std::optional<Style> style;
  std::vector<std::string> line_up;  // by name, which outlasts a change to the order of the file

  friend bool operator==(const Tactics&, const Tactics&) = default;
};

// What the coach has changed.
Tactics tactics_of(const Team& coached, const Team& usual);

// A formation or a player may have gone since; then the team's usual choice stands.
Team with_tactics(Team usual, const Tactics& tactics, const Mode& mode, const DataFiles& files);

// These throw FileError. The second also refuses a formation or a player that the team cannot have.
Tactics read_tactics(const files::Yaml& map);
Team with_tactics(const Team& usual, const files::Yaml& map, const Mode& mode, const DataFiles& files);

files::YamlValue yaml_of(const Tactics& tactics);

}  // namespace toepoke::catalogue
