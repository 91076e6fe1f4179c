#include "screens/play_screen.hpp"

#include "screens/console.hpp"
#include "screens/view_options.hpp"

namespace toepoke::screens {

PlayScreen::PlayScreen(Console& console, std::string_view name, std::shared_ptr<const GameSetup> setup,
                       std::uint64_t seed, overlay::Workbench::Rights rights)
    : Screen{console, name},
      shown_{std::move(setup), seed, console.mixer},
      bench_{shown_.loop(), rights, [this](overlay::Sides side) { seat_someone(side); }} {}

double PlayScreen::pace() const { return console().settings.speed / 100.0 * (bench_.paused() ? 1 : bench_.speed); }

void PlayScreen::toggle_overlay() {
  if (bench_.is_open()) {
    bench_.close();
    return;
  }
  bench_.pause(&console().screens.top() != this);
  console().screens.close_above(*this);
  bench_.open();
}

void PlayScreen::play_tick(const Pads& pads, ShownGame::Heard heard) {
  if (bench_.is_open()) {
    bench_.tick(pads);
  } else {
    loop().tick(pads);
  }
  shown_.show(to_show(), bench_.speed > 1 ? std::min(heard, ShownGame::Heard::IfAPhaseBegins) : heard);
}

void PlayScreen::start_again_with(std::shared_ptr<const GameSetup> setup, std::uint64_t seed) {
  loop().start_again(std::move(setup), seed);
  bench_.follow_the_dials();
}

void PlayScreen::draw_game(sf::RenderTarget& canvas, double blend, view::ViewOptions options) {
  if (bench_.has_jumped()) shown_.show(ShownGame::Heard::No);
  const bool running = &console().screens.top() == this ? !bench_.paused() : moves_behind();
  options.shake = running;
  shown_.view().draw(canvas, running ? blend : 1, as_set_in(console().settings, options));
}

}  // namespace toepoke::screens
