// A match on screen, from kick-off to the result. The people on the sofa have its seats.
#pragma once

#include <functional>

#include "screens/match/match_cards.hpp"
#include "screens/replays/match_replays.hpp"
#include "screens/screen.hpp"
#include "screens/shown_game.hpp"

namespace toepoke {

struct MatchPlan {
  std::shared_ptr<const GameSetup> setup;
  std::uint64_t seed = 1;

  // For a match that counts. It is called once, at the final whistle, and there is then no restart or rematch.
  std::function<void(const Game&)> record_result;
  std::function<void(const Game&)> watch;  // after every tick until then

  // With no lobby before it, a gamepad that is pressed takes an empty seat, or else the only one.
  bool open_seats = false;

  std::optional<std::string> record;  // a file for its replay
};

class MatchScreen final : public Screen {
 public:
  // Throws FileError.
  MatchScreen(Console& console, MatchPlan plan);

  void press(const Press& press) override;
  void tick() override;
  void draw(Pen& pen) override;
  void lose_focus() override;
  void leave() override;
  [[nodiscard]] double pace() const override;
  [[nodiscard]] bool hears_everyone() const override { return plan_.open_seats; }

  [[nodiscard]] bool has_scene() const override { return true; }
  void draw_scene(sf::RenderTarget& canvas, double blend) override;
  void tick_behind() override;
  [[nodiscard]] bool moves_behind() const override { return over_ && !game().setup().scenario; }

  // With the next seed.
  void start_again();

  // After people have joined, left or changed sides.
  void reseat();
  void change_team(Side side, const Team& team) { shown_.game().change_team(side, team); }

  // Runs the rest of a celebration or a break at once, so that the match is the same as if it had been watched.
  void skip();
  void run_to(Tick tick);

  [[nodiscard]] bool counts() const { return static_cast<bool>(plan_.record_result); }
  [[nodiscard]] const Game& game() const { return shown_.game(); }
  [[nodiscard]] const MatchView& view() const { return shown_.view(); }
  [[nodiscard]] ResultCard card() const { return result_card(game(), view().teams(), scorers_); }
  MatchReplays& replays() { return replays_; }

 private:
  void begin();
  void play_tick(const Pads& pads, ShownGame::Heard heard);
  void take_in(const Snapshot& snapshot);
  void skip_ahead();
  void open_what_is_due();
  void write_trace(const std::string& lines) const;
  [[nodiscard]] Tick phase_age() const { return game().match().tick - game().match().referee.phase_began; }
  [[nodiscard]] bool can_skip() const;

  MatchPlan plan_;
  ShownGame shown_;
  MatchReplays replays_{console(), plan_.setup->match, shown_.view(), plan_.record};
  Scorers scorers_;
  bool reseated_ = false;
  bool over_ = false;
};

}  // namespace toepoke
