// A match looked back over: its momentum as a graph, and a few moments of it on a board.
#pragma once

#include "ball/pitch.hpp"
#include "match/side.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Times are shares of the match, and places are in metres.
struct TurningPointsPage {
  struct Team {
    std::string short_name;
    Ramp shirt;
    int goals = 0;
    double expected_goals = 0;
  };
  struct Goal {
    double at = 0;
    Side side = Side::Home;
  };
  struct Counter {
    Side side = Side::Home;
    Vec2 place;
    bool keeper = false;
  };
  struct Point {
    double at = 0;
    Side side = Side::Home;
    std::string when;
    std::string who;
    std::string what;
    std::string swing;
    std::string note;
    std::string advice;
    std::vector<Counter> players;
    Vec2 from;
    Vec2 to;
    std::optional<Vec2> better;
  };

  Pitch pitch;
  BySide<Team> teams;
  std::vector<double> momentum;  // above 0 for the home side
  std::vector<Goal> goals;
  std::vector<Point> points;  // up to three
};

void draw_turning_points(Pen& pen, const TurningPointsPage& page, int chosen);

}  // namespace toepoke::widgets
