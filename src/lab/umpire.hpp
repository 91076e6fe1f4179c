// Watches one attempt at a challenge, and says what it has earned.
#pragma once

#include <algorithm>
#include <bitset>

#include "catalogue/challenge_file.hpp"
#include "game/game.hpp"

namespace toepoke::lab {

struct Attempt {
  std::array<bool, catalogue::most_stars> earned{};  // the aim's, and then the others in order
  Tick took = 0;                                     // to meet the aim
  std::string_view failure{};                        // why, if it was not met

  [[nodiscard]] int stars() const { return static_cast<int>(std::ranges::count(earned, true)); }
};

class Umpire {
 public:
  // It must outlive this.
  explicit Umpire(const catalogue::Challenge& challenge) : challenge_{&challenge} {}

  // After every tick, until it gives the outcome.
  std::optional<Attempt> watch(const Game& game);

  // How far the aim's counts have got, as in "Beaten 2". Empty if it has none.
  [[nodiscard]] std::string progress() const;

 private:
  // From when our side got the ball.
  struct Move {
    int passes = 0;
    int kicks = 0;
    std::bitset<2UL * max_team_size> faced;  // by whoever has it now
    std::bitset<2UL * max_team_size> beaten;
    std::bitset<catalogue::finish_names.size()> finish;  // if it went in now
    double from = 0;
    PlayerIndex last = nobody;
    bool passed = false;  // by that last touch
    Tick scored_at = 0;
  };

  void hear(const Event& event, const Game& game);
  void follow_touch(const Touch& touch, const Match& match);
  void follow_the_carrier(const Match& match);
  void end_move();
  [[nodiscard]] std::optional<Tick> met_at(const catalogue::Conditions& conditions, const Game& game) const;
  [[nodiscard]] std::string_view failure(const Game& game) const;
  [[nodiscard]] bool can_go_on_after_a_goal() const;

  const catalogue::Challenge* challenge_;
  Side us_ = challenge_->setup->seats[0].side;
  Move move_;
  bool first_move_is_over_ = false;
  std::vector<Move> goals_;
  int conceded_ = 0;
  std::vector<Tick> tackles_;
  std::vector<Tick> completed_;
};

}  // namespace toepoke::lab
