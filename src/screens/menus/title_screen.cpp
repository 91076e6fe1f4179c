
#include <SFML/Graphics/RenderTarget.hpp>

#include "screens/career/career_screens.hpp"
#include "screens/cups/cup_screens.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"
#include "screens/night/night_screens.hpp"
#include "screens/practice/practice_screens.hpp"
#include "screens/replays/replay_screens.hpp"
#include "screens/shown_game.hpp"
#include "screens/teams/team_screens.hpp"
#include "screens/trophies/trophy_screens.hpp"
#include "widgets/logo.hpp"

namespace toepoke::screens {
namespace {

class TitleScreen final : public MenuScreen {
 public:
  explicit TitleScreen(Console& console) : MenuScreen{console, "title"} {
    kick_off();
    console.look_over_own_files();
  }

  void tick() override { play_on(audio::Sound::Title); }
  void tick_behind() override { play_on(audio::Sound::Menus); }

  void resume() override {
    console().roster.clear();
    console().evening.running_score = {};
    if (!match_) kick_off();
  }

  void press_by_stranger(const input::StrangerPress& press) override { meet_stranger(console(), press); }

  void draw(Pen& pen) override {
    constexpr int width = 420;
    const int height = widgets::height_of_rows(static_cast<int>(items().size()) / 2, widgets::RowSize::Large);
    pen.painter().fill({0, 0, view::screen_width, view::screen_height}, {colours::panel.dark, 70});
    // The crowd is too busy a ground for lettering.
    for (int band = 0; band < 4; ++band)
      pen.painter().fill({0, 0, view::screen_width, 92 + 4 * band}, {menu::backdrop, 92});
    widgets::draw_logo(pen, 26);
    draw_menu(pen, view::centred({menu::middle, 216}, {width, height}), widgets::RowSize::Large, "");
  }

  [[nodiscard]] bool has_scene() const override { return true; }
  [[nodiscard]] bool moves_behind() const override { return true; }

  void draw_scene(sf::RenderTarget& canvas, double blend) override {
    if (match_) {
      match_->view().draw(canvas, blend, {.hud = false, .shake = false, .calm = console().settings.reduced_motion});
    } else {
      canvas.clear({0x28, 0x60, 0xa0});
    }
  }

 private:
  void play_on(audio::Sound tune) {
    console().play(tune);
    if (!match_) return;
    if (match_->game().finished()) {
      match_->loop().start_again(setup_, console().next_seed());
    } else {
      match_->loop().tick();
    }
    match_->show(ShownGame::Heard::No);
  }

  void kick_off() {
    match_.emplace(setup_, console().next_seed(), console().mixer);
    match_->show(ShownGame::Heard::No);
  }

  std::vector<MenuItem> items() override {
    const auto opens = [this](OwnedScreen (*screen)(Console&)) {
      return [this, screen] {
        console().look_over_own_files();
        console().screens.open(screen(console()));
        match_.reset();
      };
    };
    return {button("Quick match", "One to eight people, on any mix of pads and keys.", opens(quick_match_lobby)),
            button("Career", "Take a club from the park to the top, alone or with friends.", opens(careers_screen)),
            button("Couch night", "An evening of matches for 2 to 16, with names, ratings and rivalries.",
                   opens(couch_screen)),
            button("Cups", "A world cup, a knockout or a league.", opens(cups_screen)),
            button("Challenges", "Feats to pull off, with three stars for each.", opens(challenges_screen)),
            button("Practice", "Short drills that teach each button.", opens(practice_screen)),
            button("Watch", "The CPU plays itself. F1 shows what it is thinking.", opens(watch_lobby)),
            button("Trophy room", "Your cups, records and best goals, and what they have earned.", opens(trophy_room)),
            button("Teams", "Make your own team, draw a formation, or import some.", opens(teams_screen)),
            button("Replays", "The goals and matches that you have saved.", opens(library_screen)),
            button("Settings", "Sound, speed, picture and controls.", opens(settings_screen)),
            button("Quit", "", [this] { console().screens.close(*this); })};
  }

  [[nodiscard]] bool has_two_columns() const override { return true; }

  // One press too many on the way out of the menus should not end the game.
  void back() override { move_to(static_cast<int>(items().size()) - 1); }

  std::shared_ptr<const GameSetup> setup_ =
      std::make_shared<const GameSetup>(catalogue::load_setup({}, console().files()));
  std::optional<ShownGame> match_;  // let go of while a menu covers it, to leave room for the next
};

}  // namespace

OwnedScreen title_screen(Console& console) { return std::make_unique<TitleScreen>(console); }

}  // namespace toepoke::screens
