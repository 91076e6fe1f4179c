// All that is kept of a match on screen: its trace, replay, scorers and result, and people's ratings. It only listens
// to the match loop.
#pragma once

#include <map>

#include "lab/trace.hpp"
#include "screens/match/feats.hpp"
#include "screens/match/match_cards.hpp"
#include "screens/match/opening.hpp"
#include "screens/replays/match_replays.hpp"
#include "widgets/next_up.hpp"

namespace toepoke::screens {

// What one press leads to from the result, in place of a rematch.
struct Sequel {
  std::function<std::string()> action;
  std::function<void()> begin;  // once the match has closed
  std::function<std::optional<widgets::NextUp>()> next_up;
};

struct MatchPlan {
  std::shared_ptr<const GameSetup> setup;
  std::uint64_t seed = 1;

  // For a match that counts. It is called once, at the final whistle, and there is then no restart or rematch.
  std::function<void(const Game&)> record_result;

  // With no lobby before it, a gamepad that is pressed takes an empty seat, or else the only one.
  bool open_seats = false;

  std::optional<std::string> record;  // a file for its replay
  bool suggests_handicaps = false;
  bool people_are_settled = false;  // nobody may join, leave or change sides
  std::optional<Sequel> sequel;
  Opening opening = Opening::None;  // a rematch has none
};

BySide<int> side_handicaps_in(const GameSetup& setup);

class MatchRecord {
 public:
  MatchRecord(Console& console, const MatchPlan& plan, view::MatchView& view);

  void hear(const Game& game, const Snapshot& seen);
  // For a match that is left before its end. Throws FileError.
  void end(const Game& game);

  [[nodiscard]] bool is_decided(const Game& game) const;  // the final whistle has gone
  [[nodiscard]] Scorers scorers() const;
  // Of those whose ratings it has moved.
  [[nodiscard]] const std::map<PersonId, int>& rating_changes() const { return rating_changes_; }
  MatchReplays& replays() { return replays_; }

 private:
  struct Scored {
    Tick tick = 0;
    Side side = Side::Home;
    std::string line;
  };

  void tell_the_household(const Game& game);

  Console& console_;
  const MatchPlan& plan_;
  std::map<PersonId, int> rating_changes_;
  bool told_ = false;  // a result that is wound back and played again does not count twice
  MatchReplays replays_;
  Feats feats_;
  std::optional<lab::TraceWriter> trace_;
  std::vector<Scored> goals_;
  Tick last_heard_ = long_ago;
  bool counted_ = false;
  bool over_ = false;  // its replay has been saved
};

}  // namespace toepoke::screens
