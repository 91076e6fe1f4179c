#include "screens/console.hpp"
#include "screens/match/leaving.hpp"
#include "screens/match/match_menus.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/match/reviewing.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick break_lasts = 8 * ticks_per_second;

class BreakScreen final : public Screen {
 public:
  BreakScreen(Console& console, MatchScreen& match) : Screen{console, "half_time"}, match_{match} {
    if (console.roster.size() > 0) console.note_play();
  }

  void press(const Press& press) override {
    if (press.nav == Nav::Confirm || press.nav == Nav::Back) play_on();
  }

  void tick() override {
    if (++age_ >= break_lasts && !waits_) play_on();
  }

  void lose_focus() override { waits_ = !match_.game().seats().empty(); }

  void draw(Pen& pen) override {
    widgets::draw_result_card(pen, match_.card());
    if (console().listens()) pen.footer(std::array{console().prompt(Nav::Confirm, "Play on")});
  }

 private:
  void play_on() {
    console().screens.close(*this);
    match_.skip();
  }

  MatchScreen& match_;
  Tick age_ = 0;
  bool waits_ = false;
};

class FullTimeScreen final : public Screen {
 public:
  FullTimeScreen(Console& console, MatchScreen& match) : Screen{console, "full_time"}, match_{match} {
    if (!match.game().setup().scenario) reviewing_.emplace(match.log());
    console.note_play();
  }

  void press(const Press& press) override {
    if (press.nav == Nav::Extra) match_.replays().show_full_time_menu();
    if (press.nav == Nav::Down && !press.repeated && reviewing_) {
      console().play(audio::Sound::Choose);
      console().screens.open(turning_points_screen(console(), match_, *reviewing_));
    }
    if (press.nav != Nav::Confirm && press.nav != Nav::Back) return;
    console().play(press.nav == Nav::Confirm ? audio::Sound::Choose : audio::Sound::Back);
    if (press.nav == Nav::Confirm && !match_.counts()) {
      start_match_again(console(), match_);
    } else {
      quit_match(console(), match_);
    }
  }

  void draw(Pen& pen) override {
    widgets::draw_result_card(pen, card_);
    if (!console().listens()) return;
    std::vector prompts{console().prompt(Nav::Confirm, match_.counts() ? "Continue" : "Rematch"),
                        console().prompt(Nav::Extra, "Highlights")};
    if (reviewing_) prompts.push_back(console().prompt(Nav::Down, "Turning points"));
    if (!match_.counts()) {
      prompts.push_back(console().prompt(Nav::Back, console().screens.is_first(match_) ? "Quit" : "Change the match"));
    }
    pen.footer(prompts);
  }

 private:
  MatchScreen& match_;
  widgets::ResultCard card_ = match_.card();
  std::optional<Reviewing> reviewing_;
};

}  // namespace

OwnedScreen break_screen(Console& console, MatchScreen& match) { return std::make_unique<BreakScreen>(console, match); }

OwnedScreen full_time_screen(Console& console, MatchScreen& match) {
  return std::make_unique<FullTimeScreen>(console, match);
}

}  // namespace toepoke::screens
