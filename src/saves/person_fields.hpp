// What more than one kind of save says about a person. The readers throw FileError.
#pragma once

#include <limits>
#include <string>

#include "control/bindings.hpp"
#include "files/yaml.hpp"
#include "files/yaml_writer.hpp"
#include "people/profile.hpp"

namespace toepoke::saves {

constexpr int highest_person_id = std::numeric_limits<PersonId>::max();
constexpr int highest_count = 99'999'999;

std::string read_name(const files::Yaml& value);

// Files count them from 1, as guests are numbered.
int read_marker(const files::Yaml& value);

people::Face read_face(const files::Yaml& map);
files::YamlValue yaml_of(const people::Face& face);

void read_layout(const files::Yaml& map, Layout layout, Bindings& bindings);
files::YamlValue yaml_of(const Bindings& bindings, Layout layout);

// A guest has no name or id.
Identity read_identity(const files::Yaml& map);
files::YamlValue yaml_of(const Identity& who);

}  // namespace toepoke::saves
