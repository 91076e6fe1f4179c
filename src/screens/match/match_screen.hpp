// A match on screen, from kick-off to the result. The people on the sofa have its seats.
#pragma once

#include <functional>

#include "overlay/bench/workbench.hpp"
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

  [[nodiscard]] bool is_played() const override { return true; }
  [[nodiscard]] bool has_scene() const override { return true; }
  void draw_scene(sf::RenderTarget& canvas, double blend) override;
  void tick_behind() override;
  [[nodiscard]] bool moves_behind() const override { return game().finished() && !game().setup().scenario; }
  [[nodiscard]] bool stands_still() const override { return bench_.stands_still(); }

  // With the next seed.
  void start_again();

  // After people have joined, left or changed sides.
  void reseat();
  void change_team(Side side, const Team& team);

  // From the match itself, or from any menu over it.
  void toggle_overlay();
  Workbench& bench() { return bench_; }

  // Runs the rest of a celebration or a break at once, so that the match is the same as if it had been watched.
  void skip();
  void run_to(Tick tick);

  [[nodiscard]] bool counts() const { return static_cast<bool>(plan_.record_result); }
  [[nodiscard]] bool is_decided() const;  // the final whistle has gone
  [[nodiscard]] const Game& game() const { return shown_.game(); }
  [[nodiscard]] const MatchView& view() const { return shown_.view(); }
  [[nodiscard]] ResultCard card() const;
  MatchReplays& replays() { return replays_; }

 private:
  struct Scored {
    Tick tick = 0;
    Side side = Side::Home;
    std::string line;
  };

  void begin();
  void play_tick(const Pads& pads, ShownGame::Heard heard);
  void take_in(const Snapshot& snapshot);
  void take_back_from(Tick tick);
  void open_pause_menu();
  void seat_someone(Side side);
  void skip_ahead();
  void open_what_is_due();
  void write_trace(const std::string& lines) const;
  [[nodiscard]] Tick phase_age() const { return game().match().tick - game().match().referee.phase_began; }
  [[nodiscard]] bool can_skip() const;

  MatchPlan plan_;
  ShownGame shown_;
  MatchReplays replays_{console(), plan_.setup->match, shown_.view(), plan_.record};
  Workbench bench_{shown_.game(), counts() ? Workbench::Rights::Look : Workbench::Rights::Change,
                   [this](Side side) { seat_someone(side); }};
  std::vector<Scored> goals_;
  Tick taken_in_ = long_ago;  // the last tick
  bool reseated_ = false;
  bool counted_ = false;
  bool over_ = false;  // its result has been written
};

}  // namespace toepoke
