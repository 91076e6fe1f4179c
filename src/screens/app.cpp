#include "screens/app.hpp"

#include <SFML/System/Clock.hpp>
#include <SFML/System/Sleep.hpp>

#include "input/gamepads.hpp"
#include "input/keyboard.hpp"
#include "input/seating.hpp"
#include "overlay/overlay.hpp"
#include "screens/display.hpp"
#include "screens/match_screen.hpp"
#include "screens/pixel_window.hpp"
#include "screens/tick_clock.hpp"

namespace toepoke {
namespace {

// Where there is no vertical sync to wait for, frames still come no faster than this. In seconds.
constexpr double shortest_frame = 1.0 / 360;
constexpr double shortest_paused_frame = 1.0 / 30;

std::optional<Request> request_of(sf::Keyboard::Key key) {
  switch (key) {
    case sf::Keyboard::Escape: return Request::Pause;
    case sf::Keyboard::Enter: return Request::Confirm;
    case sf::Keyboard::R: return Request::Restart;
    case sf::Keyboard::Q: return Request::Quit;
    default: return std::nullopt;
  }
}

class App {
 public:
  explicit App(const PlayOptions& options)
      : pixels_{options.scale}, screen_{options}, overlay_{pixels_.window(), options.overlay} {}

  void run() {
    TickClock ticks;
    sf::Clock frame;
    while (read_events()) {
      const double seconds = frame.restart().asSeconds();
      for (Tick due = screen_.frozen() ? 0 : ticks.advance(seconds); due > 0; --due) {
        tick(take_pads());
      }
      draw(ticks.blend(), seconds);
      pixels_.window().display();
      const double shortest = screen_.frozen() ? shortest_paused_frame : shortest_frame;
      sf::sleep(sf::seconds(static_cast<float>(shortest)) - frame.getElapsedTime());
    }
    screen_.leave();
  }

  void screenshot(Tick at, const std::string& file) {
    for (Tick ticks = 0; ticks < at; ++ticks) tick({});
    // ImGui needs a frame to measure a window before it shows it.
    for (int frame = 0; frame < 3; ++frame) draw(1, tick_seconds);
    pixels_.save(file);
    screen_.leave();
  }

 private:
  // False when it is time to go.
  bool read_events() {
    for (sf::Event event{}; pixels_.window().pollEvent(event);) {
      if (event.type == sf::Event::Closed) return false;
      keyboard_.handle(event);
      overlay_.handle(event);
      if (event.type != sf::Event::KeyPressed) continue;
      if (event.key.code == sf::Keyboard::F1) overlay_.toggle();
      if (const auto request = request_of(event.key.code)) screen_.request(*request);
    }
    if (gamepads_.poll()) screen_.request(Request::Confirm);
    if (screen_.frozen()) keyboard_.take_pad();  // taps made in the pause are not for the match
    return !screen_.wants_to_quit();
  }

  Pads take_pads() {
    const Game& game = screen_.game();
    const bool scripted = game.setup().scenario && !game.setup().scenario->pads.empty();
    return pads_for_seats(scripted ? 0 : game.seats().size(), keyboard_.take_pad(), gamepads_.pads());
  }

  void tick(const Pads& pads) {
    if (!screen_.frozen()) screen_.tick(pads, overlay_.observer_for(screen_.game()));
  }

  void draw(double blend, double seconds) {
    screen_.draw(pixels_.canvas(), blend);
    pixels_.show_canvas();
    overlay_.draw(
        screen_.game(), [&](Vec3 point) { return pixels_.to_window(screen_.view().on_screen(point)); }, seconds);
  }

  DisplayConnection display_ = connect_to_display();
  PixelWindow pixels_;
  MatchScreen screen_;
  Overlay overlay_;
  Keyboard keyboard_;
  Gamepads gamepads_;
};

}  // namespace

void play_in_window(const PlayOptions& options) { App{options}.run(); }

void take_screenshot(const PlayOptions& options, Tick at, const std::string& file) {
  App{options}.screenshot(at, file);
}

}  // namespace toepoke
