#include "ai/carrier.hpp"

#include "ai/kicks.hpp"
#include "ai/senses.hpp"
#include "ai/weighing.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

constexpr int dribble_directions = 12;

// A kick that he has decided on stands this long, so that a wind-up is not thrown away.
constexpr Tick kick_commitment = 20;

class CarrierOptions {
 public:
  CarrierOptions(const Situation& now, const Mind& mind, Vec3 ball)
      : now_{now},
        mind_{mind},
        weights_{now.tuning.carrier},
        from_{ball.xy()},
        must_head_it_{ball.z > now.tuning.meeting.highest_trap && !now.has_control()},
        options_{carrier_question, now.index, now.observer} {}

  BallChoice best() {
    const bool dead_ball = now_.index == now_.match.taker();
    if (!dead_ball && !must_head_it_) add_dribbles();
    if (now_.index == now_.match.carry.player) add_dodges();
    for (PlayerIndex mate = 0; mate < now_.match.players.size(); ++mate) {
      if (now_.is_team_mate(mate) && !now_.match.players[mate].still) add_passes_to(mate);
    }
    if (!dead_ball || now_.match.referee.awaits(RestartKind::FreeKick)) add_shots();
    add_clearances();
    return options_.best();
  }

 private:
  // What it is worth to end up with the ball at a place. It all hangs on the ball getting there.
  [[nodiscard]] Score rate_arrival(Vec2 place, double safety) const {
    return Score{}
        .add("keeps the ball", weights_.keep, safety)
        .add("threat", weights_.threat, safety * threat_at(now_, place))
        .add("space", weights_.space, safety * space_at(now_, place))
        .add("risk", -weights_.risk, (1 - safety) * danger_at(now_, mix(from_, place, 0.5)));
  }

  [[nodiscard]] double dribble_safety(Vec2 to, double speed) const {
    const double seconds = distance(from_, to) / speed;
    return at_most(race_to(now_, to, seconds), lane_safety(now_, from_, to, seconds));
  }

  [[nodiscard]] bool clear_of_the_walls(Vec2 place) const {
    return now_.match.pitch().kept_inside(place, now_.match.tuning(now_.me()).dribble.wall_room) == place;
  }

  void add_dribbles() {
    const MovementTuning& legs = now_.match.tuning(now_.me()).movement;
    const Vec2 to_goal = unit(now_.their_goal() - from_, now_.me().facing);
    for (int turn = 0; turn < dribble_directions; ++turn) {
      const Vec2 direction = rotated(to_goal, 2 * pi * turn / dribble_directions);
      const Vec2 to = from_ + direction * weights_.dribble_range;
      if (!clear_of_the_walls(to)) continue;
      const double safety = dribble_safety(to, legs.run_speed * legs.with_ball);
      const bool sprint = turn == 0 && now_.me().stamina > weights_.sprint_stamina;
      const double steady = ramp(dot(direction, now_.me().vel), -legs.run_speed, legs.run_speed);
      options_.consider({Control{direction}, direction, sprint}, "dribble", to,
                        rate_arrival(to, safety).add("steady", weights_.steady, steady));
    }
  }

  void add_dodges() {
    const PlayerTuning& body = now_.match.tuning(now_.me());
    if (now_.me().stamina < body.stamina.dodge_cost) return;
    for (const double side : {-1.0, 1.0}) {
      const Vec2 direction = rotated(now_.me().facing, side * radians(now_.tuning.craft.dodge_angle));
      const Vec2 to = from_ + direction * weights_.dribble_range;
      if (!clear_of_the_walls(to)) continue;
      options_.consider(
          {Dodge{direction}, direction}, "dodge", to,
          rate_arrival(to, dribble_safety(to, body.dribble.dodge_speed)).add("tiring", -weights_.dodge_cost, 1));
    }
  }

  void add_pass(std::string_view name, const Kick& kick, double safety) {
    const bool called =
        kick.receiver == mind_.caller && now_.match.tick - mind_.called_at < weights_.call_lasts.ticks();
    consider_kick(
        name, kick,
        rate_arrival(kick.target.xy(), safety)
            .add("move it on", weights_.move_it_on, safety * ramp(to_seconds(mind_.on_the_ball), 0, weights_.patience))
            .add("called for", weights_.answer, called ? safety : 0)
            .add("in the air", -weights_.lob_cost, kick.flight == Flight::Lofted ? 1 : 0)
            .add("first time", -weights_.first_time_cost, now_.has_control() ? 0 : 1));
  }

  void add_ground_pass(std::string_view name, const TimedKick& pass) {
    const Vec2 to = pass.kick.target.xy();
    const double range = distance(from_, to);
    if (range < weights_.shortest_pass || range > (must_head_it_ ? weights_.longest_header : weights_.longest_pass))
      return;
    const double met_in = at_least(pass.seconds, seconds_to_reach(now_, now_.match.players[pass.kick.receiver], to));
    // A keeper who gives it away gives away a goal, so he allows for a much slower ball.
    const double lane_seconds = pass.seconds * (now_.me().keeper() ? now_.tuning.keeper.caution.value : 1);
    add_pass(name, pass.kick, at_most(lane_safety(now_, from_, to, lane_seconds), race_to(now_, to, met_in)));
  }

  void add_passes_to(PlayerIndex mate) {
    const Player& receiver = now_.match.players[mate];
    add_ground_pass("pass", pass_to_feet(now_, from_, mate));
    if (receiver.keeper()) return;

    const Vec2 ahead = moved_towards(receiver.pos, now_.their_goal(), weights_.through_lead);
    if (clear_of_the_walls(ahead)) add_ground_pass("through ball", pass_into_space(now_, from_, ahead, mate));

    if (must_head_it_ || within(from_, receiver.pos, weights_.shortest_lob)) return;
    const TimedKick lob = lob_to(now_, from_, mate);
    // An opponent who gets under it in time makes it a duel, and he can meet it short of where it lands.
    const Vec2 dropping = moved_towards(lob.kick.target.xy(), from_, weights_.lob_drop);
    const double unchallenged = race_to(now_, dropping, lob.seconds);
    add_pass("lob", lob.kick, lift_off(lob.kick) * mix(weights_.duel_odds * space_at(now_, dropping), 1, unchallenged));
  }

  // Whether a lofted ball gets over those who stand close.
  [[nodiscard]] double lift_off(const Kick& kick) const {
    return lane_safety(now_, from_, moved_towards(from_, kick.target.xy(), weights_.dribble_range), 0);
  }

  void add_shots() {
    // A header has less on it, so it counts as a shot from further out.
    const Vec2 goal = now_.their_goal();
    const double chance = shooting_chance(now_, must_head_it_ ? mix(goal, from_, weights_.header_handicap) : from_);
    if (chance == 0) return;
    const PlayerIndex keeper = now_.match.keeper_of(now_.them());
    for (const double side : {-1.0, 1.0}) {
      const Vec2 corner = corner_of_their_goal(now_, side);
      const Vec2 keeper_pos = keeper == nobody ? now_.our_goal() : now_.match.players[keeper].pos;
      const double gap = distance(closest_on_segment(from_, corner, keeper_pos), keeper_pos);
      const double past_keeper = ramp(gap, -now_.tuning.keeper.diving_reach, 2 * now_.tuning.keeper.diving_reach);
      consider_kick("shot", shot_at(now_, corner, ramp(chance, 2, 0)),
                    Score{}.add("chance", weights_.shot, chance * past_keeper * sight_of_goal(now_, from_, corner)));
    }
  }

  void add_clearances() {
    const Pitch& pitch = now_.match.pitch();
    const double trouble = danger_at(now_, from_) * (1 - space_at(now_, from_));
    for (const double wing : {-1.0, 1.0}) {
      const Vec2 upfield{from_.x + now_.match.attacks(now_.us()) * pitch.length / 2, wing * pitch.width / 3};
      Kick kick = lob_to(now_, from_, pitch.kept_inside(upfield, pitch.area_length), nobody).kick;
      kick.kind = TouchKind::Clearance;
      consider_kick("clearance", kick, Score{}.add("out of trouble", weights_.clearance, trouble * lift_off(kick)));
    }
  }

  void consider_kick(std::string_view name, const Kick& kick, const Score& score) {
    options_.consider({kick, unit(kick.target.xy() - from_)}, name, kick.target.xy(), score);
  }

  const Situation& now_;
  const Mind& mind_;
  const CarrierTuning& weights_;
  Vec2 from_;
  bool must_head_it_;
  Weighing<BallChoice> options_;
};

// There is nothing to weigh: a keeper who could work out the best side would save it.
BallChoice penalty(Turn& turn) {
  const bool down_the_middle = turn.random.chance(turn.tuning.set_piece.down_the_middle);
  const double side = turn.random.chance(0.5) ? 1 : -1;
  const double power = turn.random.uniform(0.6, 1);
  return {shot_at(turn, corner_of_their_goal(turn, down_the_middle ? 0 : side), power)};
}

bool time_to_decide(const Turn& turn) {
  const Mind& mind = turn.mind;
  const Tick since = turn.match.tick - mind.chose_at;
  if (std::holds_alternative<Control>(mind.choice.play)) return since >= turn.level.think_every.ticks();
  return since >= kick_commitment || turn.match.last_touch.tick > mind.chose_at;
}

}  // namespace

const BallChoice& decide(Turn& turn, Vec3 ball) {
  BallChoice& choice = turn.mind.choice;
  if (!time_to_decide(turn) || turn.me().action.is<Kick>()) return choice;
  choice =
      turn.match.referee.awaits(RestartKind::Penalty) ? penalty(turn) : CarrierOptions{turn, turn.mind, ball}.best();
  turn.mind.chose_at = turn.match.tick;
  if (Kick* kick = std::get_if<Kick>(&choice.play)) {
    const Vec2 line = rotated((kick->target - ball).xy(), turn.random.bell(radians(turn.level.aim_error)));
    kick->target = at_height(ball.xy() + line, kick->target.z);
  }
  return choice;
}

Status play_the_ball(Turn& turn) {
  const BallChoice& choice = decide(turn, turn.match.ball.now().pos);
  turn.intent = {.move = choice.carry, .sprint = choice.sprint, .play = choice.play};
  return Status::Running;
}

}  // namespace toepoke
