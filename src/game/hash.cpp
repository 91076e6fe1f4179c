#include "game/hash.hpp"

#include <bit>
#include <ranges>
#include <type_traits>

namespace toepoke {
namespace {

// A type that is neither plain nor listed here does not compile.
class Hasher {
 public:
  template <class... Values>
  std::uint64_t all(const Values&... values) {
    (add(values), ...);
    return hash_;
  }

 private:
  void add(std::uint64_t bits) { hash_ = Random{hash_ ^ bits}.next(); }
  void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }

  template <class Plain>
  void add(const Plain& value) {
    if constexpr (std::ranges::range<Plain>) {
      add(std::ranges::size(value));
      for (const auto& item : value) add(item);
    } else if constexpr (!std::is_empty_v<Plain>) {
      add(static_cast<std::uint64_t>(value));
    }
  }

  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  template <class... Kinds>
  void add(const std::variant<Kinds...>& value) {
    std::visit([&](const auto& kind) { all(value.index(), kind); }, value);
  }

  template <class T>
  void add(const BySide<T>& pair) {
    all(pair.home, pair.away);
  }
  template <class State>
  void add(const StateMachine<State>& machine) {
    all(machine.current(), machine.previous());
  }
  template <std::size_t Count>
  void add(const std::bitset<Count>& bits) {
    add(bits.to_ullong());
  }

  void add(const Random& random) { add(random.state()); }
  void add(const BallPath& path) { all(path.pinned(), path.now(), path.in(BallPath::horizon)); }
  void add(const Vec2& it) { all(it.x, it.y); }
  void add(const Vec3& it) { all(it.x, it.y, it.z); }
  void add(const Ball& it) { all(it.pos, it.vel, it.spin, it.hit, it.impact); }
  void add(const Ratings& it) {
    all(it.pace, it.agility, it.strength, it.control, it.passing, it.shooting, it.tackling, it.keeping);
  }
  void add(const Orders& it) {
    all(it.job, it.routine);
    for (const bool takes : it.taken) add(takes);
  }
  void add(const Style& it) { all(it.depth, it.width, it.pressing, it.counter_attack); }
  void add(const Control& it) { all(it.carry); }
  void add(const Dodge& it) { all(it.direction); }
  void add(const Slide& it) { all(it.direction); }
  void add(const Dive& it) { all(it.at, it.in, it.fastest); }
  void add(const Kick& it) {
    all(it.kind, it.flight, it.target, it.speed, it.hang_time, it.receiver, it.rebound_to, it.curl);
  }
  void add(const Action& it) {
    all(it.clip, it.age, it.play, it.touch_frame, it.touch_age, it.touched_at, it.runs_on, it.slide_left, it.contact);
  }
  void add(const Player& it) {
    all(it.side, it.slot, it.role, it.place, it.orders, it.ratings, it.trait, it.fatigue, it.still, it.booked,
        it.sent_off, it.pos, it.vel, it.facing, it.aim, it.slide, it.stamina, it.sprinting, it.stride, it.handicap,
        it.action);
  }
  void add(const PastTouch& it) { all(it.player, it.kind, it.tick, it.vel, it.receiver, it.target, it.by, it.curl); }
  void add(const Carry& it) { all(it.player, it.vel, it.next_touch); }
  void add(const TimeToBall& it) { all(it.sprinting, it.range); }
  void add(const Outlook& it) {
    all(it.time_to_ball, it.designated, it.first, it.control, it.balance, it.laggy_balance);
  }
  void add(const Goal& it) { all(it.side, it.scorer, it.own, it.by, it.worth); }
  void add(const Member& it) { all(it.side, it.slot); }
  void add(const Substitution& it) { all(it.off, it.on); }
  void add(const RestartAwarded& it) { all(it.kind, it.side, it.spot, it.reason); }
  void add(const Booking& it) { all(it.player, it.colour, it.reason, it.of); }
  void add(const Offside& it) { all(it.player, it.stood, it.line); }
  void add(const ShootoutKick& it) { all(it.player, it.scored); }
  void add(const ShootoutScore& it) { all(it.taken, it.goals, it.latest, it.kicks_first, it.won_by_lot); }
  void add(const SetPiece& it) { all(it.award, it.taker, it.placed_at, it.ready_at); }
  void add(const Advantage& it) { all(it.instead, it.until); }
  void add(const Official& it) {
    all(it.pos, it.vel, it.facing, it.run, it.gesture, it.gestured_at, it.has_a_card_for, it.sent_for_at);
  }
  void add(const phases::KickOff& it) { all(it.side); }
  void add(const phases::AfterGoal& it) { all(it.goal); }
  void add(const phases::Restart& it) { all(it.award); }
  void add(const phases::Shootout& it) { all(it.result, it.settled_at); }
  void add(const Referee& it) {
    all(it.state, it.phase_began, it.half, it.home_attacks, it.clock, it.score, it.last_goal, it.shootout,
        it.abandoned_by, it.set_piece, it.just_taken, it.passed_back_by, it.offside, it.advantage, it.cards_owed,
        it.official);
  }
  void add(const Match& it) {
    all(it.tick, it.random, it.players, it.ball, it.held_by, it.carry, it.last_touch, it.last_play, it.first_time_kicks,
        it.scorer_if_in, it.scored_from, it.charge, it.outlook, it.referee);
  }
  void add(const Mind& it) {
    all(it.tree.running, it.tree.waited, it.last_move, it.choice.play, it.choice.carry, it.choice.sprint,
        it.choice.bursts_to, it.choice.advised, it.lean, it.sold_until, it.chose_at, it.on_the_ball, it.spot.purpose,
        it.spot.offset, it.spot.sprint, it.run, it.out_of_place, it.glimpse.pos, it.glimpse.vel, it.glimpse.at,
        it.patience, it.shot, it.picked_dive, it.shout, it.caller, it.called_at, it.called_out_at, it.expects_it_at,
        it.expects_it_until, it.leaves_it_until);
  }
  void add(const Run& it) { all(it.to, it.until, it.checks_short_by, it.has_called); }
  void add(const ShotReading& it) { all(it.kicked_at, it.reacts_at, it.misjudgement, it.read_at, it.meet, it.meet_at); }
  void add(const states::SetPiece& it) { all(it.mind); }
  void add(const states::InGame& it) { all(it.mind); }
  void add(const states::UserControlled& it) { all(it.stand_in); }
  void add(const states::Transition& it) { all(it.until); }
  void add(const states::GoalScored& it) { all(it.running_to); }
  void add(const states::MatchEnd& it) { all(it.mood); }
  void add(const Duty& it) {
    all(it.fills_in_for, it.role, it.asked, it.job, it.anchor, it.attacking, it.defensiveness, it.marks,
        it.marking_place, it.place, it.passing_angle);
  }
  void add(const Delivery& it) { all(it.runner, it.place, it.height); }
  void add(const TeamPlan& it) {
    all(it.duties, it.people, it.temper.style, it.temper.daring, it.temper.hunting, it.kept_waiting,
        it.opposition.bodies, it.opposition.outfield, it.opposition.runners, it.focus, it.ours, it.changed_hands_at,
        it.offside_line, it.their_last_man, it.back_line, it.open_angles, it.chaser, it.next_nearest, it.guard,
        it.goal_is_open, it.reacts_at, it.ball_was_going, it.trapped_at, it.intention, it.wing, it.intended_at,
        it.routine, it.delivery, it.advice, it.chases_because);
  }
  void add(const Advice& it) { all(it.player, it.option, it.target, it.least_score, it.from, it.until, it.alone); }
  void add(const KickPress& it) { all(it.button, it.kicker, it.pressed_at, it.released_at); }
  void add(const Presses& it) {
    all(it.kick, it.next_kick, it.pressing, it.calling, it.slide_at, it.dodge_at, it.switch_held_since,
        it.switches_on_release, it.wants_switch);
  }
  void add(const Seat& it) {
    all(it.setup.side, it.setup.assists.pass, it.setup.assists.shot, it.setup.assists.switching, it.setup.handicap,
        it.player, it.pad.move.push(), it.pad.buttons, it.presses, it.steering.kicker, it.steering.aimed_with,
        it.steering.stick_has_moved, it.switched_at, it.better_placed_for, it.stays_with_him);
  }
  void add(const TeamStatistics& it) {
    all(it.shots, it.on_target, it.passes, it.completed, it.tackles, it.saves, it.corners, it.fouls, it.offsides,
        it.yellows, it.reds, it.possession, it.width, it.depth, it.won_at, it.footballers);
  }
  void add(const Mean& it) { all(it.total, it.samples); }
  void add(const Statistics& it) {
    std::apply([this](const auto&... parts) { all(parts...); }, it.state());
  }
  void add(const Tallies& it) {
    std::apply([this](const auto&... parts) { all(parts...); }, it.state());
  }
  void add(const Tallies::Entry& it) { all(it.tally, it.played); }
  void add(const Tallies::Toucher& it) { all(it.marker, it.player, it.kind); }
  void add(const Tally& it) {
    all(it.goals, it.assists, it.shots, it.tackles, it.saves, it.passes, it.own_goals, it.fouls, it.woodwork,
        it.longest_goal);
  }
  void add(const FootballerStatistics& it) {
    all(it.played, it.goals, it.shots, it.passes, it.tackles, it.saves, it.yellows, it.reds);
  }

  std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t hash_of(const Game& game) {
  return Hasher{}.all(game.match_, game.whims_, game.plans_, game.states_, game.seats_, game.substitutions_,
                      game.substitutions_announced_, game.statistics_, game.tallies_);
}

}  // namespace toepoke
