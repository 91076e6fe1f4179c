// A footballer's or a person's looks: read from a file, or invented where it gives none.
#pragma once

#include <string>

#include "assets/palette_file.hpp"
#include "core/random.hpp"
#include "files/yaml.hpp"
#include "match/clips/sheet.hpp"
#include "match/strip.hpp"
#include "people/profile.hpp"

namespace toepoke::catalogue {

// From the keys `gender`, `build`, `headwear` and `glasses`, any of which may be left out.
Features read_features(const files::Yaml& map, Features otherwise = {});

// As many women as men. A few wear glasses, or something on their heads.
Features any_features(Random& random);
std::string any_hairstyle(Gender gender, const Sheet& sheet, Random& random);

people::Face any_face(const Sheet& sheet, const assets::Palette& palette, Random& random);

// For a footballer whom the game has made up. The same name always gets the same looks.
Look invent_look(const std::string& name, const Sheet& sheet, const assets::Palette& palette);

// From an entry of a team's `players`, which may be a name alone. What it leaves out is picked from the name.
Look read_look(const files::Yaml& entry, const std::string& name, const Sheet& sheet, const assets::Palette& palette);

}  // namespace toepoke::catalogue
