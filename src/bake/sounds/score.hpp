// Music as text. Bars are set apart by `|`, and the words of a bar share its time equally:
//
//   E5 - - F#5 | Bb4 . x .      a name starts a note, `-` holds it, `.` is a rest, and `x` strikes a drum
//
// A part's tones are written for A4, at 440 Hz, and each note transposes them.
#pragma once

#include <vector>

#include "bake/sounds/recipe.hpp"

namespace toepoke::files {
class Yaml;
}

namespace toepoke {}

namespace toepoke::bake {

struct Score {
  std::vector<Note> notes;
  int bars = 0;
};

// Throws FileError.
Score read_score(const files::Yaml& text, double bar_seconds);

}  // namespace toepoke::bake
