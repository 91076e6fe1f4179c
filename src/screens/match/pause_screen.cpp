#include <utility>

#include "screens/match/leaving.hpp"
#include "screens/match/match_menus.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"
#include "screens/people/seating.hpp"
#include "view/badges.hpp"

namespace toepoke::screens {
namespace {

class PauseScreen final : public MenuScreen {
 public:
  PauseScreen(Console& console, MatchScreen& match) : MenuScreen{console, "pause"}, match_{match} {}

  void press(const Press& press) override {
    if (press.pauses()) {
      back();
    } else {
      MenuScreen::press(press);
    }
  }

  void tick() override {
    if (console().roster.unplugged_seat()) console().screens.replace(*this, pause_screen(console(), match_));
  }

  void resume() override {
    if (std::exchange(changing_sides_, false)) match_.reseat();
  }

  void draw(Pen& pen) override { draw_dialog(pen, "Paused", "Play on"); }

 private:
  std::vector<MenuItem> items() override {
    ScreenStack& screens = console().screens;
    std::vector all{
        button("Play on", "", [this] { back(); }),
        button("Replay", "See it again, as slowly as you like. Save it, or make a GIF.",
               [this] { match_.replays().show_latest(); }),
        button("Players", "Join, leave, change sides or change your assists.",
               [&, this] {
                 changing_sides_ = true;
                 screens.open(changing_sides_screen(console(), match_.game().setup().match, match_.room()));
               }),
        button("Controls", "See or change any key or button.", [&, this] { screens.open(controls_screen(console())); }),
        button("Settings", "Sound, speed and picture.", [&, this] { screens.open(settings_screen(console())); })};
    add_tactics(all);
    if (!match_.counts()) {
      all.push_back(button("Start again", "From nil-nil, with the same teams.",
                           [this] { start_match_again(console(), match_); }));
    }
    all.push_back(button("Quit", match_.is_decided() ? "The result stands." : "Leave this match unfinished.",
                         [this] { quit_match(console(), match_); }));
    return all;
  }

  // For each side that people play, or for both if they only watch.
  void add_tactics(std::vector<MenuItem>& all) {
    const Game& game = match_.game();
    if (game.setup().scenario) return;
    for (const Side side : both_sides) {
      if (console().roster.count(side) == 0 && console().roster.size() > 0) continue;
      const auto open = [this, side] { match_.open_tactics(side); };
      all.push_back(
          button(game.setup().match.teams[side].short_name + " tactics", "Formation, style and substitutes.", open));
    }
  }

  MatchScreen& match_;
  bool changing_sides_ = false;
};

class UnpluggedScreen final : public Screen {
 public:
  UnpluggedScreen(Console& console, MatchScreen& match) : Screen{console, "unplugged"}, match_{match} {}

  [[nodiscard]] bool hears_everyone() const override { return true; }

  void press(const Press& press) override {
    input::Roster& roster = console().roster;
    const std::optional<int> seat = roster.unplugged_seat();
    const bool joined = roster.seat_of(press.device).has_value();
    if (!seat) return;
    const bool gives_up = press.nav == Nav::Back && (joined || !input::is_pad(press.device));
    if (press.nav == Nav::Confirm && !joined) {
      roster.hand_over(*seat, press.device);
      settle_in(console());
      console().play(audio::Sound::Join);
    } else if (gives_up && match_.people_are_settled()) {
      quit_match(console(), match_);
    } else if (gives_up) {
      roster.leave(*seat);
      match_.reseat();
      if (roster.unplugged_seat()) console().note_play();  // or a double press would drop the next one too
    }
  }

  // The pause menu follows, so that he can get his thumbs in place.
  void tick() override {
    if (!console().roster.unplugged_seat()) console().screens.replace(*this, pause_screen(console(), match_));
  }

  void draw(Pen& pen) override {
    const std::optional<int> seat = console().roster.unplugged_seat();
    if (!seat) return;
    const Team& team = match_.view().teams()[console().roster.people()[*seat].setup.side];
    const Identity& who = console().roster.people()[*seat].setup.who;
    const Box area = pen.dialog(who.title() + "'s pad is unplugged", {400, 66});
    view::draw_badge(pen.painter(), pen.font(), who, {menu::middle - 30, area.top + 12});
    pen.icon(widgets::Icon::Gamepad, {menu::middle, area.top + 12}, pen.blink() ? colours::red : colours::concrete);
    pen.shirt(team.kit, {menu::middle + 30, area.top + 12});
    pen.write("Plug it back in to carry on for " + team.name, {menu::middle, area.top + 34}, area.width,
              menu::central(menu::plain));
    pen.write(std::array{Prompt{console().key_labels.of(input::pad_device(max_seats), Nav::Confirm),
                                "on a spare pad takes the seat"}},
              {menu::middle, area.top + 52}, area.width);
    pen.footer(std::array{console().prompt(
        Nav::Back, match_.people_are_settled() ? "Leave this match" : "Carry on without " + who.title())});
  }

 private:
  MatchScreen& match_;
};

}  // namespace

OwnedScreen pause_screen(Console& console, MatchScreen& match) {
  if (console.roster.unplugged_seat()) return std::make_unique<UnpluggedScreen>(console, match);
  return std::make_unique<PauseScreen>(console, match);
}

}  // namespace toepoke::screens
