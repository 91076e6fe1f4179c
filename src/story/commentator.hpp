// Picks a line of commentary: about the best story that has one unsaid, or else the one that was said longest ago.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/random.hpp"

namespace toepoke::files {
class Yaml;
}

namespace toepoke::story {

// The lines of data/commentary.yaml, by their story's name.
using PhraseBook = std::map<std::string, std::vector<std::string>, std::less<>>;

// These throw FileError.
PhraseBook read_phrase_book(const files::Yaml& file);
PhraseBook load_phrase_book();

struct Topic;

class Commentator {
 public:
  explicit Commentator(PhraseBook book) : book_{std::move(book)} {}

  std::string line_on(const Topic& topic, Random& random);

 private:
  PhraseBook book_;
  std::map<std::string, int> said_on_turn_;
  int turns_ = 0;
};

}  // namespace toepoke::story
