// All that is kept of a match on screen: its trace, replay, scorers and result. It only listens to the match loop.
#pragma once

#include "lab/trace.hpp"
#include "screens/match/match_cards.hpp"
#include "screens/replays/match_replays.hpp"

namespace toepoke::screens {

struct MatchPlan {
  std::shared_ptr<const GameSetup> setup;
  std::uint64_t seed = 1;

  // For a match that counts. It is called once, at the final whistle, and there is then no restart or rematch.
  std::function<void(const Game&)> record_result;

  // With no lobby before it, a gamepad that is pressed takes an empty seat, or else the only one.
  bool open_seats = false;

  std::optional<std::string> record;  // a file for its replay
};

class MatchRecord {
 public:
  MatchRecord(Console& console, const MatchPlan& plan, view::MatchView& view);

  void hear(const Game& game);
  // For a match that is left before its end. Throws FileError.
  void end(const Game& game);

  [[nodiscard]] bool is_decided(const Game& game) const;  // the final whistle has gone
  [[nodiscard]] Scorers scorers() const;
  MatchReplays& replays() { return replays_; }

 private:
  struct Scored {
    Tick tick = 0;
    Side side = Side::Home;
    std::string line;
  };

  const MatchPlan& plan_;
  MatchReplays replays_;
  std::optional<lab::TraceWriter> trace_;
  std::vector<Scored> goals_;
  Tick last_heard_ = long_ago;
  bool counted_ = false;
  bool over_ = false;  // its replay has been saved
};

}  // namespace toepoke::screens
