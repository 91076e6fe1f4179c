#include <fmt/format.h>

#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"

namespace toepoke::screens {
namespace {

class SettingsScreen final : public MenuScreen {
 public:
  explicit SettingsScreen(Console& console) : MenuScreen{console, "settings"} {}

  void draw(Pen& pen) override {
    constexpr int width = 320;
    pen.page("Settings");
    draw_menu(pen, {menu::middle - width / 2, 56, width, 250}, widgets::RowSize::Medium);
  }

 private:
  std::vector<MenuItem> items() override {
    constexpr int speed_step = 10;
    saves::Settings& settings = console().settings;
    return {
        gauge("Volume", settings.volume, saves::loudest, "How loud the whole game is."),
        gauge("Effects", settings.effects, saves::loudest, "The ball, the whistle and the menus."),
        gauge("Crowd", settings.crowd, saves::loudest, "The roar, the songs and the rain."),
        gauge("Music", settings.music, saves::loudest, "The tunes, and the stingers for goals, cards and results."),
        dial("Game speed", fmt::format("{}%", settings.speed), "Slows or hurries the whole match, for both sides.",
             [&speed = settings.speed](int step) {
               speed = std::clamp(speed + step * speed_step, saves::slowest_speed, saves::fastest_speed);
             }),
        toggle("Screen shake", settings.shake, "When a shot hits the woodwork."),
        toggle("Reduced motion", settings.reduced_motion, "No flashes, pans, confetti, shakes or bouncing letters."),
        toggle("Large labels", settings.large_labels, "Markers, names and the score at twice the size."),
        toggle("Radar", settings.radar, "A small map of the pitch."),
        toggle("Pass marks", settings.pass_marks, "Shows whom your pass would find, and who is making a run."),
        toggle("Walk-outs", settings.walk_outs, "The teams come out and line up before a match."),
        toggle("Goal replays", settings.goal_replays, "Each goal is shown again before the kick-off."),
        toggle("Rumble", settings.rumble, "Pads shake for shots, tackles and goals."),
        toggle("Full screen", settings.fullscreen, "F11 does the same at any time."),
        button("Controls", "Change any key or button.",
               [this] { console().screens.open(controls_screen(console())); })};
  }
};

}  // namespace

OwnedScreen settings_screen(Console& console) { return std::make_unique<SettingsScreen>(console); }

}  // namespace toepoke::screens
