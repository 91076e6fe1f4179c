// Records the match in play, and opens the screens that show it again.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "replay/replay.hpp"
#include "screens/screen.hpp"

namespace toepoke::view {
class MatchView;
}

namespace toepoke::screens {

struct Showing;

class MatchReplays {
 public:
  // With a file, each match is saved there: the first under that name, and a rematch under the next free one.
  MatchReplays(Console& console, const MatchSetup& setup, view::MatchView& view, std::optional<std::string> file);

  // For every tick.
  void record(const Snapshot& tick);

  [[nodiscard]] const replay::Replay& replay() const { return replay_; }

  // Throws FileError.
  void end_match();

  // Once for each goal, when it has been celebrated for long enough. `then` is called when the replay is over.
  void show_goal_if_due(const std::function<void()>& then);

  // The last few seconds, with all the rest to wind back through.
  void show_latest();

  // Highlights, the whole match, and saving it.
  void show_full_time_menu();

 private:
  [[nodiscard]] Showing showing();

  Console& console_;
  view::MatchView& view_;
  replay::Replay replay_;
  std::optional<std::string> file_;
  bool file_is_used_ = false;  // by an earlier match
  bool kicked_off_ = false;
  bool goal_is_due_ = false;
};

}  // namespace toepoke::screens
