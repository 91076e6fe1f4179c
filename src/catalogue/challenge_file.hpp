// Reads a file of data/challenges/: a situation, what must be done in it, and what earns two more stars.
#pragma once

#include <memory>

#include "files/yaml.hpp"
#include "game/setup.hpp"

namespace toepoke {
class Game;
}

namespace toepoke::catalogue {

class DataFiles;

constexpr int most_stars = 3;

// How a goal may have to be scored.
enum class Finish : std::uint8_t { Header, Volley, Lob, Bend, FirstTime, Wall };
inline constexpr auto finish_names = names_of<Finish>({{Finish::Header, "header"},
                                                       {Finish::Volley, "volley"},
                                                       {Finish::Lob, "lob"},
                                                       {Finish::Bend, "bend"},
                                                       {Finish::FirstTime, "first_time"},
                                                       {Finish::Wall, "wall"}});

// All that are given must hold.
struct Conditions {
  std::optional<int> goals;   // at least so many, of those that meet the next five
  std::optional<int> passes;  // at least, in the move
  std::optional<int> beaten;  // at least, by the scorer with the ball
  std::optional<int> from;    // m, at least
  std::optional<int> kicks;   // at most, in the move
  std::optional<Finish> by;
  std::optional<int> tackles;    // at least, by the person
  std::optional<int> completed;  // passes, likewise
  std::optional<double> within;  // s, for all of the above
  std::optional<int> lead;       // at least, at the end
  std::optional<int> conceded;   // at most, by the end

  [[nodiscard]] bool needs_the_end() const { return lead || conceded; }

  // With the other's in place of its own, where that has any.
  [[nodiscard]] Conditions with(const Conditions& more) const;

  // As in "Score 2, within 20 s".
  [[nodiscard]] std::string in_words() const;
};

struct Challenge {
  std::string id;
  std::string name;
  std::string about;
  Conditions aim;
  std::vector<Conditions> stars;           // each of which, with the aim, is worth one more
  bool one_move = false;                   // it is over once the other side has the ball, or the whistle goes
  std::shared_ptr<const GameSetup> setup;  // with the person in the first seat
};

// Throws FileError.
Challenge read_challenge(const files::Yaml& file, const std::string& id, const DataFiles& files);

// A moment as a challenge for that side to score in. It names only the game's own teams, so that a friend can play it.
std::string challenge_text(Game moment, Side side, const std::string& name, const DataFiles& files);

}  // namespace toepoke::catalogue
