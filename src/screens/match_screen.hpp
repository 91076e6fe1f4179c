// A match on screen, from kick-off to the result, with its pause and rematch.
#pragma once

#include "audio/match_sounds.hpp"
#include "lab/output.hpp"
#include "screens/app.hpp"
#include "screens/match_cards.hpp"
#include "view/match_view.hpp"

namespace toepoke {

// What a key or button asks of the screen, as against a player.
enum class Request : std::uint8_t { Pause, Confirm, Restart, Quit };

class MatchScreen {
 public:
  explicit MatchScreen(const PlayOptions& options);

  void request(Request request);
  void tick(const Pads& pads, Observer* observer);
  void draw(sf::RenderTarget& canvas, double blend);

  // Ends the trace of a match that is left unfinished.
  void leave();

  // A scenario stops dead at its end; a match plays out its celebrations behind the result.
  [[nodiscard]] bool frozen() const { return paused_ || (result_ && game_.setup().scenario); }
  [[nodiscard]] bool wants_to_quit() const { return quit_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const MatchView& view() const { return view_; }

 private:
  void begin();
  void take_in_tick();
  void write_trace(const std::string& lines) const;
  void draw_cards(sf::RenderTarget& canvas) const;

  PlayOptions options_;
  Game game_;
  MatchView view_;
  Mixer mixer_{options_.mute};
  MatchSounds sounds_{mixer_, options_.setup->match};
  std::optional<Output> trace_;
  BySide<std::vector<std::string>> scorers_;
  std::optional<ResultCard> result_;
  bool paused_ = false;
  bool quit_ = false;
};

}  // namespace toepoke
