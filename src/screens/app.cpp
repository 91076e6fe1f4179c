#include "screens/app.hpp"

#include <SFML/System/Clock.hpp>
#include <SFML/System/Sleep.hpp>
#include <SFML/Window/Event.hpp>

#include "files/locations.hpp"
#include "input/pad_script.hpp"
#include "overlay/overlay.hpp"
#include "platform/display.hpp"
#include "platform/physical_keys.hpp"
#include "platform/screen_saver.hpp"
#include "platform/stop_signals.hpp"
#include "screens/console.hpp"
#include "screens/match/leaving.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/menus/menus.hpp"
#include "screens/pixel_window.hpp"
#include "screens/replays/replay_screens.hpp"
#include "screens/tick_clock.hpp"

namespace toepoke::screens {
namespace {

// Where there is no vertical sync to wait for, frames still come no faster than this. In seconds.
constexpr double shortest_frame = 1.0 / 360;
constexpr double shortest_background_frame = 1.0 / 30;

// After this long with no match in play and nothing pressed, the screen may blank.
constexpr Tick taken_for_gone_after = 10 * 60 * ticks_per_second;

enum class Attended : std::uint8_t { No, Yes };

// A screenshot is kept to whole pixels.
double opening_scale(const PlayOptions& options, Attended attended, const platform::DisplayConnection& display) {
  if (options.scale) return *options.scale;
  return attended == Attended::Yes ? scale_to_suit(display) : std::floor(scale_to_suit(display));
}

// A handheld's first start takes its whole screen. From then on it is a setting, as anywhere else.
void suit_a_handheld(const platform::DisplayConnection& display) {
  const sf::IntRect monitor = platform::monitor_in_use(display);
  const sf::Vector2i handheld_screen{1280, 800};  // a Steam Deck's
  if (sf::Vector2i{monitor.width, monitor.height} != handheld_screen || !files::own_folder()) return;
  if (std::error_code unreachable; std::filesystem::exists(saves::settings_file(), unreachable)) return;
  saves::SettingsStore store;
  saves::Settings settings;
  store.load(settings);
  settings.fullscreen = true;
  store.save(settings);
}

class App {
 public:
  // A screenshot or a script never takes over the desktop.
  App(const PlayOptions& options, Attended attended)
      : console_{options.seed, options.mute},
        pixels_{display_, opening_scale(options, attended, display_),
                attended == Attended::Yes && console_.settings.fullscreen},
        overlay_{pixels_.window()} {
    console_.key_labels.label_keys(keys_.labels());
    console_.trace = std::optional<lab::Output>{options.trace};
    console_.trace_every = options.trace_every;
    console_.screens.open(first_screen(options));
    if (options.overlay) toggle_overlay();
  }

  void run() {
    TickClock ticks;
    sf::Clock frame;
    sf::Clock last_drawn;
    for (read_events(); !console_.screens.empty(); read_events()) {
      const double seconds = frame.restart().asSeconds();
      for (Tick due = ticks.advance(seconds * console_.screens.top().pace()); due > 0; --due) console_.tick();
      if (console_.screens.empty()) break;
      screen_saver_.hold_off(is_watched(), seconds);
      if (open_bench()) pixels_.wake_pointer();
      pixels_.hide_idle_pointer();
      console_.mixer.advance(seconds);
      const bool drawn = console_.needs_drawing();
      if (drawn) {
        draw(ticks.blend(), last_drawn.restart().asSeconds());
        pixels_.window().display();
      }
      const double in_front = drawn ? shortest_frame : tick_seconds;
      const double shortest = console_.focused() ? in_front : shortest_background_frame;
      sf::sleep(sf::seconds(static_cast<float>(shortest)) - frame.getElapsedTime());
    }
  }

  // As fast as it can, and with a tick for each poll, so that a script plays the same way every time.
  void run(input::PadScript script) {
    const auto screenshot = [this](const std::string& file) { save_picture(file); };
    for (Tick tick = 0; !console_.screens.empty() && script.play({console_.screens.top().name(), screenshot}); ++tick) {
      if (platform::asked_to_stop()) break;
      if (tick % (2 * ticks_per_second) == 0) {
        console_.mixer.advance(tick_seconds);
        draw(1, tick_seconds);
        pixels_.window().display();
      }
      console_.read_presses();
      console_.tick();
    }
    console_.screens.close_all();
  }

  void screenshot(Tick at, const std::string& file) {
    if (auto* const match = dynamic_cast<MatchScreen*>(play_on_show())) {
      match->run_to(at);
    } else {
      for (Tick tick = 0; tick < at; ++tick) console_.tick();
    }
    save_picture(file);
    console_.screens.close_all();
  }

 private:
  OwnedScreen first_screen(const PlayOptions& options) {
    if (options.replay) return viewer_screen(console_, *options.replay, options.replay_from);
    if (!options.setup) return title_screen(console_);
    console_.roster.fill(options.setup->seats);
    return std::make_unique<MatchScreen>(
        console_,
        MatchPlan{.setup = options.setup, .seed = options.seed, .open_seats = true, .record = options.record});
  }

  [[nodiscard]] PlayScreen* play_on_show() const { return dynamic_cast<PlayScreen*>(console_.screens.scene()); }

  [[nodiscard]] bool is_watched() const {
    const Screen& top = console_.screens.top();
    if (dynamic_cast<const MatchScreen*>(&top) != nullptr && !top.stands_still()) return true;
    return console_.focused() && console_.left_alone_for() < taken_for_gone_after;
  }

  // Null unless the overlay is open.
  [[nodiscard]] overlay::Workbench* open_bench() const {
    PlayScreen* const match = play_on_show();
    return match && match->bench().is_open() ? &match->bench() : nullptr;
  }

  void toggle_overlay() {
    overlay_.let_go();
    if (PlayScreen* const match = play_on_show()) match->toggle_overlay();
  }

  void read_events() {
    read_desktop();
    while (const std::optional<sf::Event> event = pixels_.poll()) handle(*event);
    const bool typing = open_bench() != nullptr && overlay_.has_the_keyboard();
    for (const auto& [key, down] : keys_.poll()) {
      if (key != "F11" && !(typing && down)) console_.devices.key(key, down);
      if (key == "F11" && down) console_.settings.fullscreen = !console_.settings.fullscreen;
    }
    console_.read_presses();
    if (platform::asked_to_stop()) console_.screens.close_all();
    if (open_bench() && (overlay_.is_busy() || !open_bench()->stands_still())) console_.stir();
  }

  // The setting and the window follow each other, whichever is changed.
  void read_desktop() {
    platform::DesktopWindow& window = pixels_.on_desktop();
    window.set_fullscreen(console_.settings.fullscreen);
    for (const platform::DesktopWindow::Event event : window.poll()) {
      if (event == platform::DesktopWindow::Event::Closed) quit_game(console_);
      if (event == platform::DesktopWindow::Event::LostFocus) console_.lose_focus();
      if (event == platform::DesktopWindow::Event::GainedFocus) console_.gain_focus();
    }
    console_.settings.fullscreen = window.fullscreen();
  }

  void handle(const sf::Event& event) {
    // SFML reports every tremble of a gamepad's sticks.
    if (event.type != sf::Event::JoystickMoved) console_.stir();
    if (open_bench()) {
      overlay_.handle(event);
    } else {
      work_the_menus(event);
    }
    if (event.type == sf::Event::MouseMoved) pixels_.wake_pointer();
    // Also after the desktop has only borrowed the keyboard, as it does to switch layouts.
    if (event.type == sf::Event::GainedFocus) console_.key_labels.label_keys(keys_.labels());
    if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::F1) toggle_overlay();
  }

  void work_the_menus(const sf::Event& event) {
    if (event.type == sf::Event::TextEntered) console_.type(event.text.unicode);
    if (event.type == sf::Event::MouseMoved)
      console_.point_at(pixels_.on_canvas({event.mouseMove.x, event.mouseMove.y}));
    if (event.type == sf::Event::MouseWheelScrolled && event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
      console_.press_by_mouse(event.mouseWheelScroll.delta > 0 ? Nav::Up : Nav::Down);
    if (event.type == sf::Event::MouseButtonReleased) console_.end_click();
    if (event.type != sf::Event::MouseButtonPressed) return;
    pixels_.wake_pointer();
    if (event.mouseButton.button == sf::Mouse::Right) console_.press_by_mouse(Nav::Back);
    if (event.mouseButton.button == sf::Mouse::Left)
      console_.click(pixels_.on_canvas({event.mouseButton.x, event.mouseButton.y}));
  }

  void draw(double blend, double seconds) {
    console_.draw(pixels_.canvas(), blend);
    overlay::Workbench* const bench = open_bench();
    if (!bench) {
      pixels_.show_canvas();
      return;
    }
    const sf::Vector2<double> window{pixels_.window().getSize()};
    const overlay::OverlayLayout layout = overlay::lay_out({window.x, window.y});
    pixels_.show_canvas(layout.picture.corner, layout.zoom);
    overlay_.draw(*bench, layout, play_on_show()->view(), seconds);
  }

  void save_picture(const std::string& file) {
    // ImGui needs a frame to measure a window before it shows it.
    for (int frame = 0; frame < 3; ++frame) draw(1, tick_seconds);
    pixels_.save(file);
  }

  platform::DisplayConnection display_ = platform::connect_to_display();
  platform::ScreenSaver screen_saver_{display_};
  Console console_;
  PixelWindow pixels_;
  platform::PhysicalKeys keys_{platform::connect_to_display(), pixels_.on_desktop().handle()};
  overlay::Overlay overlay_;
};

}  // namespace

void play_in_window(const PlayOptions& options) {
  platform::catch_stop_signals();
  if (!options.pad_script) {
    const platform::DisplayConnection display = platform::connect_to_display();
    suit_a_handheld(display);
    App{options, Attended::Yes}.run();
    return;
  }
  input::PadScript script{files::Yaml::load(*options.pad_script)};
  App app{options, Attended::No};
  app.run(std::move(script));
}

void take_screenshot(const PlayOptions& options, Tick at, const std::string& file) {
  App{options, Attended::No}.screenshot(at, file);
}

}  // namespace toepoke::screens
