#include "control/aim.hpp"

#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "core/weighing.hpp"
#include "match/touches/strike.hpp"
#include "skills/kicks.hpp"
#include "skills/lanes.hpp"

namespace toepoke {
namespace {

// How far he may send it. A throw goes no further than he can get it there on the full.
double longest_from(const Viewpoint& now, Vec2 direction, const AimTuning& tuning) {
  constexpr double step = 1;  // m
  if (!now.match.referee.awaits(RestartKind::ThrowIn)) return tuning.longest;
  double longest = now.skills.craft.longest_throw;
  while (longest > 2 * step) {
    const Vec3 lands = comes_down_at(now.match, now.index, {.target = at_height(now.ball() + direction * longest, 0)});
    if (!within(now.ball(), lands.xy(), longest - step / 2)) break;
    longest -= step;
  }
  return longest;
}

class Aim {
 public:
  Aim(const Viewpoint& now, double held, Vec2 direction, const Assists& assists, const ControlTuning& tuning)
      : now_{now},
        tuning_{tuning.aim},
        assists_{assists},
        from_{now.first_meeting().xy()},
        direction_{direction},
        longest_{longest_from(now, direction, tuning.aim)},
        tapped_{held <= tuning.buttons.tap},
        power_{ramp(held, 0, tuning.buttons.full_power)},
        length_{ramp(held, tuning.buttons.tap, tuning.buttons.full_power)} {}

  [[nodiscard]] Kick pass() const {
    const PlayerIndex mate = receiver(false);
    if (const auto bank = mate == nobody && tapped_ ? off_the_wall() : std::nullopt) return as_assisted(*bank);
    if (mate == nobody) return pass_into_space(now_, from_, along_the_stick(), nobody).kick;
    if (tapped_) return as_assisted(pass_to_feet(now_, from_, mate).kick);
    const Vec2 lead = unit(direction_ + Vec2{now_.match.attacks(now_.us()), 0}, direction_) *
                      mix(tuning_.least_lead, tuning_.most_lead, length_);
    const Vec2 space =
        now_.match.pitch().kept_inside(now_.match.players[mate].pos + lead, now_.skills.craft.wall_margin);
    return as_assisted(pass_into_space(now_, from_, space, mate).kick);
  }

  [[nodiscard]] Kick lob() const {
    if (means_the_routine()) return deliver(now_, from_, *now_.team.delivery);
    const PlayerIndex mate = receiver(true);
    if (mate != nobody) return as_assisted(lob_to(now_, from_, mate).kick);
    const bool kicks = now_.index != now_.match.held_by;
    if (kicks && aim_at_goal() && within(from_, now_.their_goal(), tuning_.shot_range)) return chip();
    return lob_to(now_, from_, along_the_stick(), nobody).kick;
  }

  [[nodiscard]] Kick chip() const { return chip_at(now_, from_, aim_at_goal().value_or(now_.their_goal())); }

  [[nodiscard]] Kick shot() const {
    if (const auto at_goal = aim_at_goal()) return shot_at(now_, *at_goal, power_);
    Kick kick = shot_at(now_, from_ + direction_ * tuning_.longest / 2, power_);
    kick.kind = TouchKind::Clearance;
    return kick;
  }

 private:
  [[nodiscard]] double cone(Assist assist, double full_degrees) const {
    return radians(full_degrees) * (assist == Assist::Full ? 1 : tuning_.light_share.value);
  }

  // A tap towards the box at a corner or free kick. To put it anywhere else he holds the button, or aims away.
  [[nodiscard]] bool means_the_routine() const {
    return now_.team.delivery && now_.index == now_.match.taker() && tapped_ &&
           angle_between(direction_, now_.team.delivery->place - from_) < radians(tuning_.pass_cone);
  }

  // Keys point only eight ways, so on one of those he may mean anyone up to halfway to the next.
  [[nodiscard]] double slack() const {
    const bool on_a_key = direction_.x * direction_.y == 0 || std::abs(direction_.x) == std::abs(direction_.y);
    return on_a_key ? radians(tuning_.key_slack) : 0;
  }

  [[nodiscard]] double range() const { return mix(at_most(tuning_.shortest, longest_), longest_, length_); }
  [[nodiscard]] Vec2 along_the_stick() const { return from_ + direction_ * range(); }

  // With the assist off a pass still finds its weight, but goes exactly where the stick points.
  [[nodiscard]] Kick as_assisted(Kick kick) const {
    // Leading its receiver may have taken a throw out of range.
    if (now_.match.referee.awaits(RestartKind::ThrowIn))
      kick.target = at_height(moved_towards(from_, kick.target.xy(), longest_), kick.target.z);
    if (assists_.pass != Assist::Off) return kick;
    kick.target = at_height(from_ + direction_ * distance(from_, kick.target.xy()), kick.target.z);
    return kick;
  }

  [[nodiscard]] PlayerIndex receiver(bool lofted) const {
    const double widest = cone(assists_.pass, tuning_.pass_cone);
    Weighing<PlayerIndex> options{"whom the stick means", now_.index, now_.observer, nobody};
    for (PlayerIndex mate = 0; mate < now_.match.players.size(); ++mate) {
      const Player& player = now_.match.players[mate];
      const double off_line = angle_between(direction_, player.pos - from_);
      const double away = distance(from_, player.pos);
      if (!now_.is_team_mate(mate) || player.sent_off || off_line > widest || away > longest_) continue;
      if (lofted && (player.keeper() || away < tuning_.shortest / 2)) continue;
      const double open = lofted ? space_at(now_, player.pos)
                                 : lane_safety(now_, from_, player.pos, pass_to_feet(now_, from_, mate).seconds);
      options.consider(
          mate, "receiver", player.pos,
          Score{}
              .add("in line", tuning_.in_line, ramp(off_line, widest, at_most(slack(), widest * 0.9)))
              .add("right length", tuning_.right_length, ramp(std::abs(away - range()), tuning_.longest, 0))
              .add("open", tuning_.open, open));
    }
    return options.best();
  }

  // A stick that points at a wall, and at nobody, means whoever the rebound would find.
  [[nodiscard]] std::optional<Kick> off_the_wall() const {
    std::optional<Kick> best;
    double least_off_line = cone(assists_.pass, tuning_.pass_cone) / 2;
    for (PlayerIndex mate = 0; mate < now_.match.players.size(); ++mate) {
      const auto pass =
          now_.is_team_mate(mate) ? pass_off_the_wall(now_, from_, mate, sign_of(direction_.y)) : std::nullopt;
      const double off_line = pass ? angle_between(direction_, pass->kick.target.xy() - from_) : pi;
      if (off_line >= least_off_line) continue;
      best = pass->kick;
      least_off_line = off_line;
    }
    return best;
  }

  // Where on their goal line the kick is aimed, if it is an attempt on goal at all.
  [[nodiscard]] std::optional<Vec2> aim_at_goal() const {
    const Vec2 left = corner_of_their_goal(now_, 1);
    const Vec2 right = corner_of_their_goal(now_, -1);
    const double to_left = angle_between(direction_, left - from_);
    const double to_right = angle_between(direction_, right - from_);
    const double wide_by = (to_left + to_right - angle_between(left - from_, right - from_)) / 2;
    // From his own half a wide kick is more likely a clearance than a bad shot.
    const double full_cone =
        tuning_.shot_cone * ramp(distance(from_, now_.their_goal()), 2 * tuning_.shot_range, tuning_.shot_range);
    if (wide_by > radians(full_cone) + 1e-9) return std::nullopt;

    const Vec2 corner = to_left < to_right ? left : right;
    const bool crosses_the_line = direction_.x * (corner.x - from_.x) > 0;
    const Vec2 unassisted =
        from_ + direction_ * (crosses_the_line ? (corner.x - from_.x) / direction_.x : distance(from_, corner));
    const bool on_target = crosses_the_line && std::abs(unassisted.y) <= left.y;
    const bool brought_in = assists_.shot != Assist::Off && wide_by <= cone(assists_.shot, full_cone);
    return !on_target && brought_in ? corner : moved_towards(from_, unassisted, now_.match.pitch().length);
  }

  const Viewpoint& now_;
  const AimTuning& tuning_;
  Assists assists_;
  Vec2 from_;
  Vec2 direction_;
  double longest_;  // m
  bool tapped_;
  double power_;   // from 0 to 1 over the whole press
  double length_;  // from 0 to 1 over the part of it that is more than a tap
};

}  // namespace

Kick aimed_kick(const Viewpoint& now, const KickPress& press, Vec2 direction, const Assists& assists,
                const ControlTuning& tuning) {
  // A throw's wind-up is long enough for its receiver to run out of range, so it keeps to what its guide showed.
  const Action& action = now.me().action;
  if (now.match.referee.awaits(RestartKind::ThrowIn) && action.is<Kick>() && action.winding_up())
    return std::get<Kick>(action.play);

  const Aim aim{now, to_seconds(press.held(now.match.tick)), direction, assists, tuning};
  if (now.match.referee.awaits(RestartKind::Penalty)) return press.button == Button::Lob ? aim.chip() : aim.shot();
  if (press.button == Button::Pass) return aim.pass();
  // From the hands, either of the other buttons sends it long.
  return press.button == Button::Lob || now.index == now.match.held_by ? aim.lob() : aim.shot();
}

}  // namespace toepoke
