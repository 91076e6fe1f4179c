#include "screens/replays/match_replays.hpp"

#include <utility>

#include "platform/user_files.hpp"
#include "replay/replay_file.hpp"
#include "screens/menu_screen.hpp"
#include "screens/replays/keeping.hpp"
#include "screens/replays/replay_screens.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick latest = 6 * ticks_per_second;

class FullTimeMenu final : public MenuScreen {
 public:
  explicit FullTimeMenu(const Showing& showing) : MenuScreen{showing.console, "match_replays"}, showing_{showing} {}

  void draw(Pen& pen) override { draw_dialog(pen, "Replays"); }

 private:
  std::vector<MenuItem> items() override {
    ScreenStack& screens = console().screens;
    std::vector<MenuItem> all;
    if (!highlights_.empty()) {
      all.push_back(button("Highlights", "The goals, and the best of the chances.",
                           [&, this] { screens.open(highlights_screen(showing_, highlights_)); }));
    }
    all.push_back(button("The whole match", "Wind through it, slow it down, or make a GIF of any part.",
                         [&, this] { screens.open(viewer_screen(showing_, 0)); }));
    all.push_back(button("Save the match", "Watch it again from Replays, on the title screen.", [this] {
      keep_replay(console(), showing_.replay);
      back();
    }));
    return all;
  }

  Showing showing_;
  std::vector<replay::Moment> highlights_ = replay::highlights_of(showing_.replay);
};

}  // namespace

MatchReplays::MatchReplays(Console& console, const MatchSetup& setup, view::MatchView& view,
                           std::optional<std::string> file)
    : console_{console}, view_{view}, replay_{setup}, file_{std::move(file)} {}

Showing MatchReplays::showing() { return {console_, replay_, view_}; }

void MatchReplays::record(const Snapshot& tick) {
  replay_.record(tick);
  goal_is_due_ = tick.phase == Phase::Goal && tick.phase_age == replay::celebration_kept;
  kicked_off_ = kicked_off_ || tick.phase != Phase::KickOff;
}

void MatchReplays::end_match() {
  const bool played = std::exchange(kicked_off_, false);
  if (!file_) return;
  // A line-up that never kicked off is not worth an old replay.
  if (std::error_code unreachable;
      !played && std::filesystem::exists(*file_, unreachable) && !platform::is_stream(*file_))
    return;
  if (!std::exchange(file_is_used_, true)) {
    replay::save_replay(replay_, *file_);
  } else if (!platform::is_stream(*file_)) {
    platform::save_new_file(*file_, replay::replay_bytes(replay_));
  }
}

void MatchReplays::show_goal_if_due(const std::function<void()>& then) {
  if (!std::exchange(goal_is_due_, false) || !console_.settings.goal_replays) return;
  const std::vector<replay::Moment> goals = replay::goals_in(replay_);
  if (!goals.empty()) console_.screens.open(instant_replay_screen(showing(), goals.back(), then));
}

void MatchReplays::show_latest() { console_.screens.open(viewer_screen(showing(), replay_.last_tick() - latest)); }

void MatchReplays::show_full_time_menu() { console_.screens.open(std::make_unique<FullTimeMenu>(showing())); }

}  // namespace toepoke::screens
