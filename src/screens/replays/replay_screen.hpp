// The base of the screens that show a replay: its picture and its sound.
#pragma once

#include "audio/match_sounds.hpp"
#include "screens/replays/projector.hpp"
#include "screens/replays/showing.hpp"
#include "screens/view_options.hpp"
#include "view/conditions.hpp"

namespace toepoke::screens {

class ReplayScreen : public Screen {
 public:
  ReplayScreen(const Showing& showing, std::string_view name)
      : Screen{showing.console, name},
        showing_{showing},
        projector_{showing.replay, showing.view},
        sounds_{showing.console.mixer,
                showing.replay.setup(),
                {.rain = view::load_conditions(showing.replay.setup().looks_like()).rain, .replayed = true}} {}

  // A screen above may have had the view meanwhile.
  void resume() override { projector_.refresh(); }

  // The view is handed back as the live match left it.
  void leave() override { projector_.move_to(showing_.replay.last_tick()); }

  void tick_behind() override { step_ = 0; }

  [[nodiscard]] bool has_scene() const override { return true; }

  void draw_scene(sf::RenderTarget& canvas, double blend) override {
    // The timeline is a second row, above the prompts.
    const view::ViewOptions options{
        .hud = shows_hud(), .radar = false, .lens = lens(), .footer = 2 * view::footer_height};
    projector_.draw(canvas, as_set_in(console().settings, options), (1 - blend) * step_);
  }

 protected:
  [[nodiscard]] virtual bool shows_hud() const = 0;
  [[nodiscard]] virtual view::Lens lens() const { return view::Lens::Directed; }

  [[nodiscard]] const Showing& showing() const { return showing_; }
  [[nodiscard]] double playhead() const { return projector_.place(); }

  void jump_to(double place) {
    projector_.move_to(place);
    step_ = 0;
  }

  // Call it for every tick that does not jump, if only with 0.
  void play_on(double ticks) {
    const double from = ticks >= 1 ? std::round(playhead()) : playhead();  // whole ticks blend best
    projector_.move_to(from + ticks, [this](const Snapshot& tick) { sounds_.hear(tick); });
    step_ = playhead() - from;
  }

 private:
  Showing showing_;
  Projector projector_;
  audio::MatchSounds sounds_;
  double step_ = 0;  // ticks of the replay that passed in the last of ours
};

}  // namespace toepoke::screens
