// Reads and writes the files of data/formations/.
#pragma once

#include "files/yaml.hpp"
#include "files/yaml_writer.hpp"
#include "match/mode.hpp"
#include "match/team.hpp"

namespace toepoke::catalogue {

class DataFiles;

struct FormationDocument {
  std::string name;  // these two may be empty
  std::string about;
  Formation spots;

  friend bool operator==(const FormationDocument&, const FormationDocument&) = default;
};

FormationDocument read_formation_document(const files::Yaml& file);
std::string formation_text(const FormationDocument& document);
files::YamlValue yaml_of(const Formation& formation);

Formation read_formation(const files::Yaml& file);
Formation read_spots(const files::Yaml& spots);
Formation load_formation(const std::string& id, const DataFiles& files);

// It has the mode's number of players, and a keeper only if the mode does.
bool suits(const Formation& formation, const Mode& mode);
// Where the keeper plays out, his spot is the last defender's.
Formation as_played(Formation formation, const Mode& mode);

// The id that a value in some file names, which must suit the mode.
std::string formation_named_by(const files::Yaml& value, const Mode& mode, const DataFiles& files);

}  // namespace toepoke::catalogue
