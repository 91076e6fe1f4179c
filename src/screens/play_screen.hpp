// The base of the screens that people play in: matches, drills and challenges. The overlay can be opened on any.
#pragma once

#include "overlay/workbench/workbench.hpp"
#include "screens/screen.hpp"
#include "screens/shown_game.hpp"

namespace toepoke::screens {

class PlayScreen : public Screen {
 public:
  // Throws FileError.
  PlayScreen(Console& console, std::string_view name, std::shared_ptr<const GameSetup> setup, std::uint64_t seed,
             overlay::Workbench::Rights rights);

  [[nodiscard]] bool is_played() const final { return true; }
  [[nodiscard]] bool has_scene() const final { return true; }
  [[nodiscard]] bool stands_still() const final { return bench_.stands_still(); }
  [[nodiscard]] double pace() const override;

  // From the screen itself, or from any menu over it.
  virtual void toggle_overlay();
  overlay::Workbench& bench() { return bench_; }

  [[nodiscard]] const Game& game() const { return shown_.game(); }
  [[nodiscard]] const MatchLog& log() { return loop().log(); }
  [[nodiscard]] const view::MatchView& view() const { return shown_.view(); }

 protected:
  ShownGame& shown() { return shown_; }
  MatchLoop& loop() { return shown_.loop(); }
  [[nodiscard]] bool overlay_is_open() const { return bench_.is_open(); }

  // The overlay wants a person on that side, and there is none. With no side, it is done with him.
  virtual void seat_someone(overlay::Sides /*side*/) {}

  // The game as it stands, as it is to be seen and heard.
  [[nodiscard]] virtual Snapshot to_show() const { return snapshot_of(game()); }

  void play_tick(const Pads& pads, ShownGame::Heard heard);
  void start_again_with(std::shared_ptr<const GameSetup> setup, std::uint64_t seed);
  void draw_game(sf::RenderTarget& canvas, double blend, view::ViewOptions options);

 private:
  ShownGame shown_;
  overlay::Workbench bench_;
};

}  // namespace toepoke::screens
