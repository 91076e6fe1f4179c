// A moment of a match as a few numbers, each from 0 to 1, as the side that is on the ball sees it.
#pragma once

#include <array>

#include "core/names.hpp"
#include "match/match.hpp"

namespace toepoke::foresight {

enum class Feature : std::uint8_t {
  Always,
  Depth,
  OffCentre,
  NearGoal,
  GoalAngle,
  NearOwnGoal,
  TimeToBall,
  RaceLead,
  Control,
  Height,
  RunAtGoal,
  Stamina,
  Room,
  RoomAhead,
  MenToBeat,
  MenInTheWay,
  KeeperOut,
  KeeperAside,
  MatesAhead,
  BestMate,
  MatesBehind,
  TheirOutlet,
  Offside,
  OwnKeeper,
  DeadBall,
  Corner,
  Penalty,
  Shot,
  GoingIn,
  KeeperStretch,
  GoingInOurs,
};
inline constexpr auto feature_names = names_of<Feature>({{Feature::Always, "always"},
                                                         {Feature::Depth, "depth"},
                                                         {Feature::OffCentre, "off_centre"},
                                                         {Feature::NearGoal, "near_goal"},
                                                         {Feature::GoalAngle, "goal_angle"},
                                                         {Feature::NearOwnGoal, "near_own_goal"},
                                                         {Feature::TimeToBall, "time_to_ball"},
                                                         {Feature::RaceLead, "race_lead"},
                                                         {Feature::Control, "control"},
                                                         {Feature::Height, "height"},
                                                         {Feature::RunAtGoal, "run_at_goal"},
                                                         {Feature::Stamina, "stamina"},
                                                         {Feature::Room, "room"},
                                                         {Feature::RoomAhead, "room_ahead"},
                                                         {Feature::MenToBeat, "men_to_beat"},
                                                         {Feature::MenInTheWay, "men_in_the_way"},
                                                         {Feature::KeeperOut, "keeper_out"},
                                                         {Feature::KeeperAside, "keeper_aside"},
                                                         {Feature::MatesAhead, "mates_ahead"},
                                                         {Feature::BestMate, "best_mate"},
                                                         {Feature::MatesBehind, "mates_behind"},
                                                         {Feature::TheirOutlet, "their_outlet"},
                                                         {Feature::Offside, "offside"},
                                                         {Feature::OwnKeeper, "own_keeper"},
                                                         {Feature::DeadBall, "dead_ball"},
                                                         {Feature::Corner, "corner"},
                                                         {Feature::Penalty, "penalty"},
                                                         {Feature::Shot, "shot"},
                                                         {Feature::GoingIn, "going_in"},
                                                         {Feature::KeeperStretch, "keeper_stretch"},
                                                         {Feature::GoingInOurs, "going_in_ours"}});

struct Features {
  Side side = Side::Home;
  std::array<float, feature_names.size()> values{};

  void set(Feature feature, double value) { values[static_cast<std::size_t>(feature)] = static_cast<float>(value); }
};

// Nobody has touched it since, and it has not passed the goal.
bool shot_is_flying(const Match& match);

// Nothing while the game is not on, or in a shoot-out.
std::optional<Features> features_of(const Match& match);

// If that player had the ball at his feet there, and everyone else were where he is.
Features features_if(const Match& match, PlayerIndex player, Vec2 place);

}  // namespace toepoke::foresight
