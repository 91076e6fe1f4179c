#include "ai/strategies.hpp"

#include <algorithm>

#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

// What a coach sees when he picks. Each is from 0 to 1.
struct Picture {
  double wide_style = 0;
  double direct_style = 0;
  double ball_is_wide = 0;
  double wing_is_open = 0;
  double far_side_is_open = 0;
  double room_behind = 0;
  double caught_upfield = 0;
  double far_from_goal = 0;
  double ahead = 0;
  double chasing = 0;
  bool just_won = false;
};

Picture picture_of(const TeamPlan& plan, const TeamSituation& now) {
  const Match& match = now.match;
  const Pitch& pitch = match.pitch();
  const auto& theirs = plan.opposition.outfield;
  const auto share_of_them = [&](const auto& test) {
    return static_cast<double>(std::ranges::count_if(theirs, test)) / std::max(theirs.size(), 1);
  };
  const auto is_open = [&](double wing) {
    return ramp(share_of_them([&](Vec2 man) { return man.y * wing > pitch.width / 6; }), 0.5, 0);
  };
  const double wing = sign_of(plan.focus.y);
  const bool just_won = plan.changed_hands_at == match.tick && match.taker() == nobody;
  return {.wide_style = ramp(plan.temper.style.width, -1, 1),
          .direct_style = ramp(plan.temper.style.counter_attack, -1, 1),
          .ball_is_wide = ramp(std::abs(plan.focus.y), 0, pitch.width / 4),
          .wing_is_open = is_open(wing),
          .far_side_is_open = is_open(-wing),
          .room_behind = ramp(plan.their_last_man, pitch.length / 3, 0),
          .caught_upfield = share_of_them([&](Vec2 man) { return (plan.focus.x - man.x) * now.forward() > 0; }),
          .far_from_goal = ramp(plan.focus.x * now.forward(), pitch.length / 4, 0),
          .ahead = match.referee.score[now.side] > match.referee.score[other(now.side)] ? 1.0 : 0.0,
          .chasing = just_won ? 0 : plan.temper.daring,
          .just_won = just_won};
}

struct Attack {
  Intention intention;
  Score (*appeal)(const IntentionTuning& weights, const Picture& seen);
  double (*serves)(const Situation& now, Vec2 from, Vec2 to);
  Status (*play)(Turn&);
  bool ends_in_a_cross = false;
};

// As a share of the pitch's length, from half of `most` lost to all of it gained.
double rate_gain(const Situation& now, double gain, double most) {
  return ramp(gain / now.match.pitch().length, -most / 2, most);
}

double goes_forward(const Situation& now, Vec2 from, Vec2 to) { return rate_gain(now, now.depth_of(to - from), 0.3); }

double goes_down_the_wing(const Situation& now, Vec2 from, Vec2 to) {
  const Pitch& pitch = now.match.pitch();
  const Vec2 byline =
      now.their_goal() + Vec2{-now.forward() * pitch.area_length / 3, now.plan.wing * pitch.width * 0.3};
  // The wing comes first, and then the byline.
  const auto still_to_go = [&](Vec2 place) { return std::abs(place.x - byline.x) / 2 + std::abs(place.y - byline.y); };
  const double into_the_box =
      pitch.in_area(to, now.forward())
          ? on_the_wing(now, from) * ramp(std::abs(to.y), pitch.goal_width, pitch.goal_width / 2)
          : 0;
  return at_least(rate_gain(now, still_to_go(from) - still_to_go(to), 0.15), into_the_box);
}

double goes_across(const Situation& now, Vec2 from, Vec2 to) {
  return rate_gain(now, (to.y - from.y) * now.plan.wing, 0.25);
}

double is_a_short_pass(const Situation& now, Vec2 from, Vec2 to) {
  const CarrierTuning& carrier = now.tuning.carrier;
  const double range = distance(from, to);
  return range <= carrier.shortest_pass ? 0.25 : ramp(range, carrier.longest_pass, carrier.shortest_lob);
}

// The wide man on that wing hugs the line, to be there when it comes.
Status stretch_them(Turn& turn) {
  const Player& spot = turn.match.players[turn.duty().fills_in_for];
  const bool his_wing = spot.place.y * turn.forward() * turn.plan.wing > 0.7 && turn.duty().role != Role::Defender;
  return his_wing && turn.plan.focus.y * turn.plan.wing < turn.match.pitch().width / 8 ? keep_the_shape(turn)
                                                                                       : find_space(turn);
}

constexpr std::array<Attack, intention_names.size()> attacks{{
    {Intention::Patient,
     [](const IntentionTuning& weights, const Picture& seen) {
       return Score{}
           .add("any side", weights.patient, seen.far_from_goal)
           .add("style", weights.style, 1 - seen.direct_style)
           .add("they sit deep", weights.left_open, (1 - seen.room_behind) * seen.far_from_goal)
           .add("ahead", weights.score, seen.ahead);
     },
     is_a_short_pass, find_space},
    {Intention::Wing,
     [](const IntentionTuning& weights, const Picture& seen) {
       return Score{}
           .add("any side", weights.wing, 1)
           .add("style", weights.style, seen.wide_style)
           .add("the wing is open", weights.left_open, mix(seen.wing_is_open, seen.ball_is_wide, 0.5));
     },
     goes_down_the_wing, stretch_them, true},
    {Intention::Switch,
     [](const IntentionTuning& weights, const Picture& seen) {
       return Score{}
           .add("any side", weights.switch_play, seen.far_from_goal)
           .add("style", weights.style, seen.wide_style * seen.ball_is_wide)
           .add("the far side is open", weights.left_open, seen.far_side_is_open * seen.ball_is_wide);
     },
     goes_across, stretch_them, true},
    {Intention::Direct,
     [](const IntentionTuning& weights, const Picture& seen) {
       return Score{}
           .add("any side", weights.direct, 1)
           .add("style", weights.style,
                at_least(seen.direct_style, 1 - seen.wide_style) * at_most(2 * seen.direct_style, 1))
           .add("room behind them", weights.left_open, seen.room_behind)
           .add("chasing", weights.score, seen.chasing);
     },
     goes_forward, find_space},
    {Intention::Counter,
     [](const IntentionTuning& weights, const Picture& seen) {
       const double now = seen.just_won ? 1 : 0;
       return Score{}
           .add("any side", weights.counter, now)
           .add("style", weights.style, now * seen.direct_style)
           .add("caught upfield", 2 * weights.left_open, now * seen.caught_upfield);
     },
     goes_forward, find_space},
}};

const Attack& attack_for(Intention intention) { return *std::ranges::find(attacks, intention, &Attack::intention); }

bool time_to_think_again(const TeamPlan& plan, const TeamSituation& now) {
  const Tick lasts =
      (plan.intention == Intention::Counter ? now.tuning.style.counter_lasts : now.tuning.intention.lasts).ticks();
  const Tick tick = now.match.tick;
  // A ball that is won straight back goes on with the same move.
  const bool won = plan.changed_hands_at == tick && tick - plan.intended_at > ticks_per_second;
  return won || tick - plan.intended_at >= lasts || now.match.referee.phase_began == tick;
}

}  // namespace

Strategy attacking_strategy(const Situation& now) {
  if (now.tuning.systems.support == 0) return {"keep the shape", keep_the_shape};
  return {name_of(now.plan.intention, intention_names), attack_for(now.plan.intention).play};
}

Strategy defending_strategy(const Situation& now) {
  if (now.tuning.systems.marking == 0 || now.duty().job == Job::Wall) return {"hold the zones", hold_the_zone};
  return {"mark and cover", mark_and_cover};
}

Score appeal_of(Intention intention, const TeamPlan& plan, const TeamSituation& now) {
  return attack_for(intention).appeal(now.tuning.intention, picture_of(plan, now));
}

void update_intention(TeamPlan& plan, const TeamSituation& now, Random& random, Observer* observer) {
  if (!plan.ours) return;
  if (plan.intention == Intention::Switch && plan.focus.y * plan.wing > now.match.pitch().width / 6) {
    plan.intention = Intention::Wing;
    plan.intended_at = now.match.tick;
  }
  if (!time_to_think_again(plan, now)) return;

  Weighing<Intention> ways{intention_question, plan.chaser, plan.chaser == nobody ? nullptr : observer};
  for (const Attack& attack : attacks) {
    // With no keeper there is no box to cross into.
    if (!now.match.setup->mode.made_for_keepers() && attack.ends_in_a_cross) continue;
    ways.consider(attack.intention, name_of(attack.intention, intention_names), plan.focus,
                  appeal_of(attack.intention, plan, now).add("whim", now.tuning.intention.whim, random.uniform(0, 1)));
  }
  plan.intention = ways.best();
  plan.wing = sign_of(plan.focus.y) * (plan.intention == Intention::Switch ? -1 : 1);
  plan.intended_at = now.match.tick;
}

double serves_the_plan(const Situation& now, Vec2 from, Vec2 to) {
  return attack_for(now.plan.intention).serves(now, from, to);
}

}  // namespace toepoke
