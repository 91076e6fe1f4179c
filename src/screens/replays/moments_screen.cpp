#include <fmt/format.h>

#include "screens/match/freeze.hpp"
#include "screens/replays/keeping.hpp"
#include "screens/replays/replay_chrome.hpp"
#include "screens/replays/replay_screen.hpp"
#include "screens/replays/replay_screens.hpp"

namespace toepoke::screens {
namespace {

class MomentsScreen final : public ReplayScreen {
 public:
  MomentsScreen(const Showing& showing, std::string_view name, std::vector<replay::Moment> moments,
                std::function<void()> then)
      : ReplayScreen{showing, name}, moments_{std::move(moments)}, then_{std::move(then)} {
    show(0);
  }

  void press(const Press& press) override {
    const auto stretch = [this] { return replay::stretch_to_save(moment(), showing().replay); };
    if (press.repeated) return;
    if (press.nav == Nav::Back) {
      finish();
    } else if (press.nav == Nav::Confirm || (several() && press.nav == Nav::Right)) {
      show(shown_ + 1);
    } else if (several() && press.nav == Nav::Left) {
      show(std::max(shown_ - 1, 0));
    } else if (press.nav == Nav::Extra) {
      console().screens.open(gif_screen(showing(), stretch()));
    } else if (showing().is(press, PadControl::Switch) && !saved_) {
      const auto [from, to] = stretch();
      keep_replay(console(), showing().replay.excerpt(from, to));
      saved_ = true;
    }
  }

  void tick() override {
    ++age_;
    if (is_frozen()) {
      if (frozen_for_++ == 0) console().play(audio::Sound::GreatStrike);
      play_on(0);
      return;
    }
    play_on(replay::pace_of(moment(), playhead()));
    if (playhead() >= moment().to) show(shown_ + 1);
  }

  void draw(Pen& pen) override {
    const bool calm = console().settings.reduced_motion;
    if (is_frozen()) draw_freeze(pen, *great_strike_, frozen_for_, calm);
    draw_letterbox(pen, caption_);
    draw_replay_badge(pen, several() ? fmt::format("{} of {}", shown_ + 1, moments_.size()) : "Replay");
    std::vector prompts{console().prompt(Nav::Confirm, several() ? "Next" : "Skip"),
                        console().prompt(Nav::Extra, "Make a GIF")};
    if (!saved_) prompts.push_back(showing().prompt(PadControl::Switch, "Save"));
    if (several()) prompts.push_back(console().prompt(Nav::Back, "Back"));
    pen.footer(console().listens() ? prompts : std::vector<Prompt>{});
    if (!calm) draw_wipe(pen, age_);
  }

 private:
  [[nodiscard]] bool shows_hud() const override { return false; }
  [[nodiscard]] view::Lens lens() const override {
    return replay::is_seen_close(moment(), playhead()) ? view::Lens::Close : view::Lens::Wide;
  }
  [[nodiscard]] bool is_frozen() const {
    return great_strike_ && playhead() >= moment().struck && frozen_for_ < freeze_lasts;
  }
  [[nodiscard]] bool several() const { return moments_.size() > 1; }
  [[nodiscard]] const replay::Moment& moment() const { return moments_.at(shown_); }

  void show(int index) {
    if (index == std::ssize(moments_)) {
      finish();
      return;
    }
    shown_ = index;
    age_ = frozen_for_ = 0;
    great_strike_ = showing().replay.at(moment().climax).strike;
    if (great_strike_ && !great_strike_->great) great_strike_.reset();
    saved_ = false;
    caption_ = replay::caption_of(moment(), showing().replay);
    jump_to(moment().from);
    console().play(audio::Sound::Swoosh);
  }

  void finish() {
    console().screens.close(*this);
    if (then_) then_();
  }

  std::vector<replay::Moment> moments_;
  std::function<void()> then_;

  int shown_ = 0;
  Tick age_ = 0;
  std::optional<SeenStrike> great_strike_;
  Tick frozen_for_ = 0;
  bool saved_ = false;
  std::string caption_;
};

}  // namespace

OwnedScreen instant_replay_screen(const Showing& showing, const replay::Moment& goal, std::function<void()> then) {
  return std::make_unique<MomentsScreen>(showing, "goal_replay", std::vector{goal}, std::move(then));
}

OwnedScreen highlights_screen(const Showing& showing, std::vector<replay::Moment> highlights) {
  return std::make_unique<MomentsScreen>(showing, "highlights", std::move(highlights), nullptr);
}

}  // namespace toepoke::screens
