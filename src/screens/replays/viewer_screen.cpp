#include <algorithm>
#include <cmath>

#include "screens/replays/keeping.hpp"
#include "screens/replays/replay_chrome.hpp"
#include "screens/replays/replay_screen.hpp"
#include "screens/replays/replay_screens.hpp"

namespace toepoke::screens {
namespace {

struct Speed {
  double ticks;  // of the replay, for each of ours
  std::string_view name;
};

constexpr std::array speeds{Speed{0.125, "1/8 speed"}, Speed{0.25, "1/4 speed"}, Speed{0.5, "1/2 speed"},
                            Speed{1, "Playing"},       Speed{2, "2 x speed"},    Speed{4, "4 x speed"}};
constexpr int full_speed = 3;

// A held direction winds slowly enough at first to find a touch, and soon fast enough to cross a match.
constexpr Tick tap_lasts = 12;
constexpr Tick winds_up_over = 3 * ticks_per_second;
constexpr double slowest_winding = 0.5;
constexpr double fastest_winding = 40;

constexpr Tick jump_when_playing = 2 * ticks_per_second;
constexpr Tick unmarked_stretch = 6 * ticks_per_second;  // what is kept from a part where nothing happens

class ViewerScreen : public ReplayScreen {
 public:
  ViewerScreen(const Showing& showing, Tick start)
      : ReplayScreen{showing, "replay"}, moments_{replay::moments_in(showing.replay)}, start_{start} {
    jump_to(start);
  }

  void press(const Press& press) override {
    if (press.repeated) return;
    if (press.nav == Nav::Back) {
      console().screens.close(*this);
    } else if (press.nav == Nav::Confirm) {
      play_or_pause();
    } else if (is_up_or_down(press.nav)) {
      speed_ = std::clamp<int>(speed_ - step_of(press.nav), 0, speeds.size() - 1);
      paused_ = false;
    } else if (is_left_or_right(press.nav)) {
      winding_ = {press.device, step_of(press.nav)};
      jump_to(std::round(playhead()) + winding_->way * (stopped() ? 1 : jump_when_playing * speeds.at(speed_).ticks));
    } else if (press.nav == Nav::Extra) {
      console().screens.open(gif_screen(showing(), stretch_here()));
    } else if (showing().is(press, PadControl::Switch)) {
      const bool goal = moment_here() && moment_here()->kind == replay::MomentKind::Goal;
      console().screens.open(save_screen(showing(), stretch_here(), goal ? "This goal" : "These few seconds"));
    } else if (showing().is(press, PadControl::Sprint) && !moments_.empty()) {
      jump_to_the_next_moment();
    }
  }

  void tick() override {
    if (winding_ && console().devices.pad(winding_->device).move.push().x * winding_->way <= 0) winding_.reset();
    if (winding_ && ++winding_->age > tap_lasts) {
      const double wound_up = ramp(winding_->age - tap_lasts, 0, winds_up_over);
      const double slowest = stopped() ? slowest_winding : 2 * speeds.at(speed_).ticks;
      jump_to(playhead() + winding_->way * mix(slowest, fastest_winding, wound_up * wound_up * wound_up));
    } else {
      play_on(stopped() ? 0 : speeds.at(speed_).ticks);
    }
  }

  void lose_focus() override { winding_.reset(); }

  void draw(Pen& pen) override {
    const replay::Replay& replay = showing().replay;
    draw_replay_badge(pen, "Replay");
    draw_timeline(pen, {replay.first_tick(), replay.last_tick()}, playhead(), moments_, state());
    std::vector prompts{console().prompt(Nav::Confirm, stopped() ? "Play" : "Pause"),
                        console().prompt(Nav::Left, "Wind"),
                        console().prompt(Nav::Up, "Speed"),
                        console().prompt(Nav::Extra, "GIF"),
                        showing().prompt(PadControl::Switch, "Save"),
                        console().prompt(Nav::Back, "Back")};
    if (!moments_.empty()) prompts.insert(prompts.begin() + 3, showing().prompt(PadControl::Sprint, "Next chance"));
    pen.footer(prompts);
  }

 private:
  struct Winding {
    Device device;
    int way = 1;
    Tick age = 0;
  };

  [[nodiscard]] bool shows_hud() const override { return true; }
  [[nodiscard]] bool at_the_end() const { return playhead() >= showing().replay.last_tick(); }
  [[nodiscard]] bool stopped() const { return paused_ || at_the_end(); }

  [[nodiscard]] std::string_view state() const {
    if (winding_ && winding_->age > tap_lasts) return winding_->way < 0 ? "Rewinding" : "Winding on";
    if (at_the_end()) return "The end";
    return paused_ ? "Paused" : speeds.at(speed_).name;
  }

  void play_or_pause() {
    paused_ = !stopped();
    if (at_the_end()) jump_to(start_);
  }

  void jump_to_the_next_moment() {
    const auto next =
        std::ranges::find_if(moments_, [this](const replay::Moment& moment) { return moment.from > playhead(); });
    jump_to((next == moments_.end() ? moments_.front() : *next).from);
    paused_ = false;
    console().play(audio::Sound::Swoosh);
  }

  // The one that is being shown, or has only just been.
  [[nodiscard]] std::optional<replay::Moment> moment_here() const {
    const auto found = std::ranges::find_if(moments_, [this](const replay::Moment& moment) {
      return playhead() >= moment.from && playhead() <= moment.climax + unmarked_stretch / 2.0 + ticks_per_second;
    });
    return found == moments_.end() ? std::nullopt : std::optional{*found};
  }

  [[nodiscard]] replay::Stretch stretch_here() const {
    const replay::Replay& replay = showing().replay;
    if (const auto moment = moment_here()) return replay::stretch_to_save(*moment, replay);
    const Tick to =
        std::min(std::max(static_cast<Tick>(playhead()), replay.first_tick() + unmarked_stretch), replay.last_tick());
    return {std::max(to - unmarked_stretch, replay.first_tick()), to};
  }

  std::vector<replay::Moment> moments_;
  Tick start_;
  int speed_ = full_speed;
  bool paused_ = false;
  std::optional<Winding> winding_;
};

struct OwnReplay {
  replay::Replay replay;
  view::MatchView view{replay.setup()};
};

// The first base is made first, and so is ready for the second.
class OwningViewerScreen final : private OwnReplay, public ViewerScreen {
 public:
  OwningViewerScreen(Console& console, replay::Replay&& own, Tick start)
      : OwnReplay{std::move(own)}, ViewerScreen{{console, replay, view}, start} {}
};

}  // namespace

OwnedScreen viewer_screen(const Showing& showing, Tick start) { return std::make_unique<ViewerScreen>(showing, start); }

OwnedScreen viewer_screen(Console& console, replay::Replay replay, Tick start) {
  return std::make_unique<OwningViewerScreen>(console, std::move(replay), start);
}

}  // namespace toepoke::screens
