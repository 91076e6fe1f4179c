// The numbers behind players' bodies and touches. Their values are in data/tuning/.
// A `..._spread` is the share by which the best or worst rating changes what it governs.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct MovementTuning {
  Tunable run_speed{"movement.run_speed", "m/s", 2, 20, "Speed without sprinting."};
  Tunable sprint_speed{"movement.sprint_speed", "m/s", 2, 20, "Speed when sprinting fresh."};
  Tunable top_speed{"movement.top_speed", "m/s", 2, 24, "Nobody is ever faster: not sliding into place, nor shoved."};
  Tunable with_ball{"movement.with_ball", "", 0.3, 1, "Share of his speed that a carrier keeps."};
  Tunable acceleration{"movement.acceleration", "m/s2", 5, 200, "Lower feels heavy; higher makes turns free."};
  Tunable turn_rate{"movement.turn_rate", "degrees/s", 90, 3600, "How fast he comes to face where he is going."};
  Tunable off_balance{"movement.off_balance", "", 0, 1, "Share of his speed left while he pokes or stumbles."};
  Tunable ground_brake{"movement.ground_brake", "m/s2", 5, 200, "Slowing of a player who has gone to ground."};
  Tunable body_radius{"movement.body_radius", "m", 0.2, 0.8, "Players keep this clear of walls, and twice it apart."};
  Tunable pace_spread{"movement.pace_spread", "", 0, 0.5, "Effect of pace on speed."};
  Tunable agility_spread{"movement.agility_spread", "", 0, 0.8, "Effect of agility on acceleration."};
  Tunable strength_spread{"movement.strength_spread", "", 0, 0.9, "Effect of strength on mass, in a jostle."};
};

struct StaminaTuning {
  Tunable lasts{"stamina.lasts", "s", 1, 600, "Time for sprinting to empty a full bar."};
  Tunable refills{"stamina.refills", "s", 1, 600, "Time for an empty bar to fill when he is not sprinting."};
  Tunable tired_below{"stamina.tired_below", "", 0.01, 1, "Below this a sprint fades, to a run when the bar is empty."};
  Tunable dodge_cost{"stamina.dodge_cost", "", 0, 1, "Share of the bar that a dodge uses."};
  Tunable tires{"stamina.tires", "", 0, 5, "Fatigue, from 0 to 1, that a whole match at a run would bring."};
  Tunable fatigue_slows{"stamina.fatigue_slows", "", 0, 0.5, "Share of his speed that full fatigue takes."};
  Tunable fatigue_winds{"stamina.fatigue_winds", "", 0, 1, "Share by which full fatigue slows the filling of his bar."};
  Tunable fresh_until{"stamina.fresh_until", "", 0, 0.9, "Fatigue up to which he is as fast as ever."};
};

struct ReachTuning {
  Tunable longest_slide{"reach.longest_slide", "m", 0, 1.5, "How far he may slide into place. More looks like ice."};
  Tunable margin{"reach.margin", "m", 0, 0.2, "Reach kept in hand when a touch is planned, against a shove."};
  Tunable comfortable{"reach.comfortable", "m", 0, 2, "With no more strain than this he does not wait for better."};
  Tunable hurry_within{"reach.hurry_within", "s", 0, 2, "With an opponent this near the ball he never waits."};
  Tunable body_radius{"reach.body_radius", "m", 0.1, 0.6, "Thickness of a body, to a ball that hits it."};
  Tunable body_bounce{"reach.body_bounce", "", 0, 1, "Share of its speed into a body that comes back out."};
  Tunable body_glance{"reach.body_glance", "", 0, 1, "Share of its speed across a body that the ball keeps."};
  Tunable own_ball_grace{"reach.own_ball_grace", "s", 0, 2, "Time for which his own kick cannot hit him."};
};

struct DribbleTuning {
  Tunable lead{"dribble.lead", "m", 0.3, 1.5, "How far ahead of him the ball is meant to be at the next touch."};
  Tunable interval{"dribble.interval", "s", 0.2, 2, "Time between touches. Shorter glues the ball to the foot."};
  Tunable sprint_interval{"dribble.sprint_interval", "s", 0.2, 2, "The same when sprinting, for a heavier touch."};
  Tunable turn_interval{"dribble.turn_interval", "s", 0.15, 2, "The same after a turn or a trap."};
  Tunable turn_threshold{"dribble.turn_threshold", "m/s", 0.2, 10, "Change in wanted velocity that starts a touch."};
  Tunable line_pull{"dribble.line_pull", "1/s", 0, 30, "How keenly he steers onto the ball's line."};
  Tunable chase_share{"dribble.chase_share", "", 0, 1, "With the ball out of reach, how far it overrules the stick."};
  Tunable lost_beyond{"dribble.lost_beyond", "m", 1.5, 6, "Distance at which a dribbled ball counts as loose."};
  Tunable wall_room{"dribble.wall_room", "m", 0.5, 4, "A carrier turns along a wall this far from it."};
  Tunable trap_above{"dribble.trap_above", "m/s", 1, 20, "A ball that arrives faster than this needs a trap."};
  Tunable fastest_trap{"dribble.fastest_trap", "m/s", 5, 60, "A ball faster than this can only be blocked."};
  Tunable too_sudden{"dribble.too_sudden", "s", 0, 0.5, "For this long, an opponent's kick can only be blocked."};
  Tunable trap_error{"dribble.trap_error", "", 0, 0.3, "Deviation of a touch, as a share of the speed it takes off."};
  Tunable cushion{"dribble.cushion", "s", 0.05, 2, "A ball trapped in the air is sent down to land within this."};
  Tunable dodge_speed{"dribble.dodge_speed", "m/s", 2, 20, "Speed of the side-step."};
  Tunable control_spread{"dribble.control_spread", "", 0, 1, "Effect of control on the error of a touch."};
  Tunable closeness_spread{"dribble.closeness_spread", "", 0, 0.5, "Effect of control on the time between touches."};
};

struct KickTuning {
  Tunable fastest{"kick.fastest", "m/s", 10, 60, "The hardest that an ordinary player means to kick it."};
  Tunable fastest_header{"kick.fastest_header", "m/s", 5, 60, "The same for a header."};
  Tunable fastest_throw{"kick.fastest_throw", "m/s", 5, 60, "The same for a throw-in."};
  Tunable pass_error{"kick.pass_error", "degrees", 0, 15, "Deviation of an easy pass or lob."};
  Tunable shot_error{"kick.shot_error", "degrees", 0, 15, "Deviation of an easy shot or clearance."};
  Tunable height_error{"kick.height_error", "", 0, 2, "Error in elevation, as a share of that in direction."};
  Tunable weight_error{"kick.weight_error", "", 0, 5,
                       "Error in speed, as a share of it, for each radian of deviation."};
  Tunable power_error{"kick.power_error", "", 0, 5, "Extra error at full power, as a share of the easy error."};
  Tunable pressure_error{"kick.pressure_error", "", 0, 5, "The same with an opponent on top of him."};
  Tunable pressure_range{"kick.pressure_range", "m", 1.5, 10, "Distance at which an opponent starts to put him off."};
  Tunable turned_error{"kick.turned_error", "", 0, 5, "The same for a kick straight back against his run."};
  Tunable first_time_error{"kick.first_time_error", "", 0, 5, "The same for each first-time kick in a row."};
  Tunable dead_ball_error{"kick.dead_ball_error", "", 0, 1, "Share of all that error which is left at a set piece."};
  Tunable skill_spread{"kick.skill_spread", "", 0, 1, "Effect of passing and shooting on error."};
  Tunable power_spread{"kick.power_spread", "", 0, 0.5, "Effect of shooting on the speed of a shot."};
  Tunable slowest_dive{"kick.slowest_dive", "m/s", 1, 20,
                       "He must be running this fast at a ball to dive and head it."};
  Tunable header_error{"kick.header_error", "", 0, 5, "Extra error of a header, as a share of the easy error."};
};

struct AftertouchTuning {
  Tunable window{"aftertouch.window", "s", 0, 1, "Time after a kick in which the stick still acts on the ball."};
  Tunable bend{"aftertouch.bend", "rad/s2", 0, 1000, "Sidespin added by the stick across the kick."};
  Tunable lift{"aftertouch.lift", "rad/s2", 0, 1000, "Backspin added by the stick against the kick."};
  Tunable dip{"aftertouch.dip", "rad/s2", 0, 1000, "Topspin added by the stick along the kick."};
  Tunable pass_share{"aftertouch.pass_share", "", 0, 1,
                     "Share of all that for a pass or lob, which has far to go wrong."};
};

struct TackleTuning {
  Tunable poke_speed{"tackle.poke_speed", "m/s", 0, 20, "Speed of a poked ball."};
  Tunable slide_speed{"tackle.slide_speed", "m/s", 2, 24, "Speed at the start of a slide."};
  Tunable slide_drag{"tackle.slide_drag", "m/s2", 0, 100, "Slowing while the leg is out."};
  Tunable slide_kick{"tackle.slide_kick", "m/s", 0, 30, "Speed of a ball won by a slide."};
  Tunable tackling_spread{"tackle.tackling_spread", "", 0, 1, "Effect of tackling on the reach of a poke or slide."};
};

struct GloveTuning {
  Tunable holds_standing{"gloves.holds_standing", "m/s", 0, 60, "Fastest ball that a keeper holds on his feet."};
  Tunable holds_diving{"gloves.holds_diving", "m/s", 0, 60, "Fastest ball that he holds in a dive."};
  Tunable fingertips{"gloves.fingertips", "", 0, 1, "Beyond this share of his reach, he only brushes a fast ball."};
  Tunable brush{"gloves.brush", "m/s", 0, 20, "How far fingertips push the ball aside."};
  Tunable parry{"gloves.parry", "", 0, 1, "Share of its speed that a parried ball keeps."};
  Tunable tips_above{"gloves.tips_above", "m", 0, 5, "A ball higher than this is tipped over."};
  Tunable gather_speed{"gloves.gather_speed", "m/s", 5, 30, "How fast a held ball follows his hands."};
  Tunable keeping_spread{"gloves.keeping_spread", "", 0, 1, "Effect of keeping on his reach and on what he holds."};
  Tunable punches_within{"gloves.punches_within", "m", 0, 5, "He punches a high ball if an opponent is this near."};
  Tunable punch{"gloves.punch", "m/s", 0, 30, "Speed of a punched ball."};
};

struct OutlookTuning {
  Tunable reach{"outlook.reach", "m", 0, 3, "A ball this near counts as reached."};
  Tunable highest{"outlook.highest", "m", 0, 5, "An outfield player cannot reach a ball above this."};
  Tunable highest_in_hands{"outlook.highest_in_hands", "m", 0, 5, "The same for a keeper in his area."};
  Tunable control_range{"outlook.control_range", "m", 0.5, 5, "Ball control needs the ball this near."};
  Tunable control_speed{"outlook.control_speed", "m/s", 0, 20,
                        "Ball control needs the ball's velocity this close to his own."};
  Tunable control_height{"outlook.control_height", "m", 0, 3, "Ball control needs the ball no higher than this."};
};

// Each side has its own.
struct PlayerTuning {
  MovementTuning movement;
  StaminaTuning stamina;
  ReachTuning reach;
  DribbleTuning dribble;
  KickTuning kick;
  AftertouchTuning aftertouch;
  TackleTuning tackle;
  GloveTuning gloves;
  OutlookTuning outlook;
};

struct RefereeTuning {
  Tunable rolls_on{"referee.rolls_on", "s", 0, 3, "Time for which a dead ball rolls on before it is placed."};
  Tunable waits_for_distance{"referee.waits_for_distance", "s", 0, 10,
                             "Longest that a restart waits for everyone to stand off."};
  Tunable keeper_may_hold{"referee.keeper_may_hold", "s", 1, 30,
                          "A keeper who holds the ball for longer concedes a corner."};
  Tunable level_within{"referee.level_within", "m", 0, 2,
                       "A player no further than this beyond the offside line is level."};
  Tunable slide_contact{"referee.slide_contact", "m", 0, 1.5, "A sliding leg this near a man's feet brings him down."};
  Tunable poke_contact{"referee.poke_contact", "m", 0, 1.5, "The same for a poke at a running man."};
  Tunable behind_within{"referee.behind_within", "degrees", 0, 90,
                        "A slide this near to the way that he faces is from behind."};
  Tunable reckless_speed{"referee.reckless_speed", "m/s", 5, 50,
                         "A slide that meets a man faster than this is reckless."};
  Tunable at_the_ball_within{"referee.at_the_ball_within", "m", 0, 10,
                             "A foul this near the ball was an attempt to play it."};
  Tunable clear_chance_within{"referee.clear_chance_within", "m", 0, 60,
                              "A man who is through has a clear chance this near goal."};
  Tunable shoots_from{"referee.shoots_from", "m", 0, 30,
                      "Cover must reach a man who is through before he is this near goal, or it is no cover."};
  Tunable advantage{"referee.advantage", "s", 0, 10,
                    "Time within which a foul is called back if its side loses the ball."};
  Tunable advantage_margin{"referee.advantage_margin", "s", 0, 3,
                           "A team-mate must win the race by this for play to go on."};
  Tunable extra_time{"referee.extra_time", "", 0, 1, "Length of a half of extra time, as a share of an ordinary one."};
  Tunable shootout_pause{"referee.shootout_pause", "s", 0.2, 5, "Time from the end of one shoot-out kick to the next."};
  Tunable shootout_rounds{"referee.shootout_rounds", "", 5, 50,
                          "A shoot-out that is still level after this many kicks each is settled by lot."};
};

struct MatchTuning {
  RefereeTuning referee;
  Tunable goal_pause{"match.goal_pause", "s", 0.5, 10, "Time from a goal to the kick-off."};
  Tunable break_pause{"match.break_pause", "s", 0.5, 10, "Length of half-time."};
  Tunable full_time_pause{"match.full_time_pause", "s", 0, 10, "Time from the last whistle to the result."};
  Tunable keeper_room{"match.keeper_room", "m", 0, 15,
                      "Opponents must stand this far off a keeper who holds the ball."};
  Tunable balance_limit{"match.balance_limit", "s", 0.1, 10, "The laggy balance follows the raw one only this far."};
  Tunable balance_lag{"match.balance_lag", "s", 0, 5, "Time constant of the laggy balance. Less makes teams dither."};
  Tunable handicap_slows{"match.handicap_slows", "", 0, 0.5,
                         "Share of a side's speed that the heaviest handicap takes."};
  Tunable handicap_error{"match.handicap_error", "", 0, 5,
                         "Share that it adds to kicks' error and the keeper's reaction."};
  Tunable personal_slows{"match.personal_slows", "", 0, 0.1,
                         "Share of his speed that each step of a person's own handicap takes."};
  Tunable personal_error{"match.personal_error", "", 0, 1, "Share that each of those steps adds to his kicks' error."};
  Tunable slowest_to_react{"match.slowest_to_react", "s", 0, 3, "Longest that a player takes to react to a goal."};
};

constexpr double rated(double ordinary, double rating, double spread) { return ordinary * (1 + rating * spread); }

}  // namespace toepoke
