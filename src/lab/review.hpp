// Looks back over a whole match: who was on top when, the chances, and the moments that swung it most.
//
// It plays copies made from the log, and so can change nothing.
#pragma once

#include <stop_token>

#include "foresight/rollout.hpp"
#include "foresight/story.hpp"
#include "loop/match_log.hpp"

namespace toepoke::lab {

struct BetterOption {
  foresight::Candidate option;
  PlayerIndex receiver = nobody;  // of a pass
};

struct TurningPoint {
  foresight::Moment moment;
  bool led_to_a_goal = false;  // for the other side
  double swing = 0;            // in his side's likely share of the points
  Game run_up;                 // a few seconds before
  Game decided;
  std::optional<double> chance;  // of a shot
  std::optional<BetterOption> better;
};

struct Review {
  struct Scored {
    Tick clock = 0;
    Side side = Side::Home;
  };

  std::vector<double> momentum;  // for each second on the clock: what it was worth to the home side, smoothed
  std::vector<Scored> goals;
  BySide<double> expected_goals;             // how often each shot goes in when it is played again, added up
  std::vector<TurningPoint> turning_points;  // up to three, in order
};

// It takes a few seconds. What it gives when stopped is incomplete.
Review review_match(const MatchLog& log, const std::stop_token& stop = {});

}  // namespace toepoke::lab
