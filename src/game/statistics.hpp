// The figures of a match, counted from its state and events.
#pragma once

#include <tuple>

#include "match/match.hpp"

namespace toepoke {

struct Mean {
  double total = 0;
  int samples = 0;

  void add(double sample) {
    total += sample;
    ++samples;
  }
  [[nodiscard]] double value() const { return samples == 0 ? 0 : total / samples; }
};

struct FootballerStatistics {
  Tick played = 0;  // of live play
  int goals = 0;
  int shots = 0;
  int passes = 0;
  int tackles = 0;
  int saves = 0;
  int yellows = 0;
  int reds = 0;
};

struct TeamStatistics {
  std::array<FootballerStatistics, max_squad_size> footballers;  // by slot
  int shots = 0;
  int on_target = 0;
  int passes = 0;
  int completed = 0;  // next played by a team-mate
  int tackles = 0;
  int saves = 0;  // of shots that were on target
  int corners = 0;
  int fouls = 0;
  int offsides = 0;
  int yellows = 0;
  int reds = 0;
  Tick possession = 0;  // live play in which this side played the ball last

  // Its style. The last two are metres from its own goal line.
  Mean width;   // of its outfield players, with the ball
  Mean depth;   // of its back line, without it
  Mean won_at;  // where it won the ball in open play
};

class Statistics {
 public:
  // Call after every tick.
  void count(const Match& match);

  [[nodiscard]] const TeamStatistics& operator[](Side side) const { return teams_[side]; }
  [[nodiscard]] const FootballerStatistics& operator[](Member member) const {
    return teams_[member.side].footballers[member.slot];
  }

  // From 0 to 1.
  [[nodiscard]] double possession_share(Side side) const;

  // The longest that the ball has stayed within two metres of one place, in live play.
  [[nodiscard]] Tick longest_stall() const { return longest_stall_; }

  // All that it remembers, for the hash.
  [[nodiscard]] auto state() const {
    return std::tie(teams_, passer_, shooter_, owner_, shot_on_target_, stall_place_, stall_began_, longest_stall_);
  }

 private:
  FootballerStatistics& of(Member member) { return teams_[member.side].footballers[member.slot]; }
  void count_touch(const Match& match, const Touch& touch);
  void count_decision(const Match& match, const Event& event);
  void count_goal(const Match& match, const Goal& goal);
  void follow_shot(const Match& match);
  void watch_for_stall(const Match& match);
  void measure_shape(const Match& match);

  BySide<TeamStatistics> teams_;
  PlayerIndex passer_ = nobody;
  PlayerIndex shooter_ = nobody;
  std::optional<Side> owner_;
  bool shot_on_target_ = false;
  Vec2 stall_place_;
  Tick stall_began_ = 0;
  Tick longest_stall_ = 0;
};

}  // namespace toepoke
