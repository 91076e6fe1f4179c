#include "bake/sounds/score.hpp"

#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include "bake/sounds/signal.hpp"
#include "files/yaml.hpp"

namespace toepoke::bake {
namespace {

// Against A4.
std::optional<double> pitch_named(std::string_view word) {
  if (word == "x") return 1;
  constexpr std::string_view scale = "C D EF G A B";
  const auto letter = scale.find(word.front());
  const int octave = word.back() - '0';
  if (letter == std::string_view::npos || octave < 0 || octave > 8) return std::nullopt;

  int semitones = static_cast<int>(letter) - static_cast<int>(scale.find('A')) + 12 * (octave - 4);
  const std::string_view accidental = word.substr(1, word.size() - 2);
  if (accidental == "#") {
    ++semitones;
  } else if (accidental == "b") {
    --semitones;
  } else if (!accidental.empty()) {
    return std::nullopt;
  }
  return ratio_of(semitones);
}

std::vector<std::string> words_in(const std::string& bar) {
  std::istringstream stream{bar};
  return {std::istream_iterator<std::string>{stream}, {}};
}

}  // namespace

Score read_score(const files::Yaml& text, double bar_seconds) {
  Score score;
  bool sounding = false;
  std::istringstream bars{text.text()};
  for (std::string bar; std::getline(bars, bar, '|');) {
    const std::vector<std::string> words = words_in(bar);
    if (words.empty()) continue;
    const double step = bar_seconds / static_cast<double>(words.size());
    double at = bar_seconds * score.bars++;
    for (const std::string& word : words) {
      if (word == ".") {
        sounding = false;
      } else if (word == "-") {
        if (sounding) score.notes.back().hold += step;
      } else if (const auto pitch = pitch_named(word)) {
        score.notes.push_back({.at = at, .hold = word == "x" ? 0 : step / 2, .pitch = *pitch});
        sounding = true;
      } else {
        text.fail(fmt::format("bar {} has '{}'; it should be a note such as C4, F#5 or Bb3, or one of x - .",
                              score.bars, word));
      }
      at += step;
    }
  }
  if (score.notes.empty()) text.fail("this score has no notes; write some, as in C4 E4 G4 -");
  return score;
}

}  // namespace toepoke::bake
