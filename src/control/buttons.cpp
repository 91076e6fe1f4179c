#include "control/buttons.hpp"

#include "core/scalar.hpp"
#include "match/touches/strike.hpp"
#include "skills/meeting.hpp"

namespace toepoke {
namespace {

// A ball in the air that is meant for him is his to attack, even if a marker may be there first.
bool is_coming_to_him(const Viewpoint& now) {
  const PastTouch& touch = now.match.last_touch;
  return now.index == now.match.outlook.first || (now.index == touch.receiver && touch.kind == TouchKind::Lob);
}

bool has_it_or_is_about_to(const Viewpoint& now, const ButtonTuning& tuning) {
  const Match& match = now.match;
  if (now.index == match.carry.player || now.index == match.taker()) return true;
  return is_coming_to_him(now) && now.time_to_ball().seconds() < tuning.about_to_get_it && match.taker() == nobody;
}

void press(Presses& presses, Button button, const Viewpoint& now, const ButtonTuning& tuning) {
  const Tick tick = now.match.tick;
  if (button == Button::Switch) {
    if (now.has_control()) {
      presses.dodge_at = tick;
      return;
    }
    presses.switch_held_since = tick;
    // With no pull to cancel there is no need to wait and see whether it is a hold.
    presses.switches_on_release = ball_desire(now) > 0;
    presses.wants_switch = !presses.switches_on_release;
  } else if (has_it_or_is_about_to(now, tuning)) {
    const bool swinging = presses.kick && now.me().action.is<Kick>() && now.me().action.awaits_touch();
    (swinging ? presses.next_kick : presses.kick) = KickPress{button, now.index, tick};
  } else {
    presses.pressing |= button == Button::Pass;
    presses.calling |= button == Button::Lob;
    // Nobody means to slide at a pass that is safely on its way to him.
    const bool expecting_it = now.index == now.match.last_touch.receiver && is_coming_to_him(now);
    if (button == Button::Shoot && !expecting_it) presses.slide_at = tick;
  }
}

void release(Presses& presses, Button button, Tick tick, const ButtonTuning& tuning) {
  for (std::optional<KickPress>* kick : {&presses.kick, &presses.next_kick}) {
    if (*kick && (*kick)->button == button && !(*kick)->released_at) (*kick)->released_at = tick;
  }
  if (button == Button::Pass) presses.pressing = false;
  if (button == Button::Lob) presses.calling = false;
  if (button == Button::Switch && presses.switch_held_since) {
    presses.wants_switch |=
        presses.switches_on_release && tick - *presses.switch_held_since < tuning.cancel_after.ticks();
    presses.switch_held_since.reset();
  }
}

// A press is used up when it acts, and dropped when its moment has passed.
void use_up_presses(Seat& seat, const Viewpoint& now, const ButtonTuning& tuning) {
  const Match& match = now.match;
  const Action& action = now.me().action;
  Presses& presses = seat.presses;
  if (action.age == 0 && action.is<Slide>()) presses.slide_at = long_ago;
  if (action.age == 0 && action.is<Dodge>()) presses.dodge_at = long_ago;
  if (!presses.kick) return;

  // By now the seat may have moved on to the receiver.
  const Action& kickers = match.players[presses.kick->kicker].action;
  const bool struck = kickers.is<Kick>() && kickers.touched_at == kickers.age;
  if (struck) seat.steering = {.kicker = presses.kick->kicker, .aimed_with = seat.pad.move.push()};
  presses.kick->kicker = now.index;
  const bool lost = match.plays_for(match.carry.player, now.them()) || match.plays_for(match.taker(), now.them());
  const auto& released = presses.kick->released_at;
  const bool stale = released && match.tick - *released > tuning.kick_kept.ticks() && !action.winding_up() &&
                     now.index != match.taker();
  if (!struck && !lost && !stale) return;
  // A second press after a shot is only a thumb that is still going.
  const bool passed = struck && match.last_touch.receiver != nobody;
  presses.kick = passed ? presses.next_kick : std::nullopt;
  presses.next_kick.reset();
}

// A stick that still points where it aimed is not asking for aftertouch, even if the assist turned the kick.
void follow_aftertouch(Seat& seat, const Match& match, const AimTuning& tuning) {
  Steering& steering = seat.steering;
  if (steering.kicker != aftertouch_player(match)) steering = {};
  steering.stick_has_moved |= !within(seat.pad.move.push(), steering.aimed_with, tuning.aftertouch_begins);
}

}  // namespace

void read_pad(Seat& seat, const Pad& pad, const Viewpoint& now, const ControlTuning& tuning) {
  const Tick tick = now.match.tick;
  use_up_presses(seat, now, tuning.buttons);
  for (const Button button : {Button::Pass, Button::Shoot, Button::Lob, Button::Switch}) {
    if (pad.holds(button) && !seat.pad.holds(button)) press(seat.presses, button, now, tuning.buttons);
    if (!pad.holds(button) && seat.pad.holds(button)) release(seat.presses, button, tick, tuning.buttons);
  }
  // A thumb that was still going when the whistle blew must not take the restart.
  const Referee& referee = now.match.referee;
  const bool too_soon = referee.set_piece && (!referee.set_piece->placed_at || referee.phase_began == tick) && tick > 0;
  if (!referee.game_is_on() || too_soon) seat.presses = {};
  std::optional<KickPress>& kick = seat.presses.kick;
  if (kick && !kick->released_at && kick->held(tick) >= tuning.buttons.full_power.ticks()) kick->released_at = tick;

  seat.pad = pad;
  follow_aftertouch(seat, now.match, tuning.aim);
}

std::optional<double> kick_power(const Seat& seat, Tick now, const ButtonTuning& tuning) {
  if (!seat.presses.kick) return std::nullopt;
  return ramp(to_seconds(seat.presses.kick->held(now)), 0, tuning.full_power);
}

bool pull_is_cancelled(const Seat& seat, Tick now, const ButtonTuning& tuning) {
  const auto& since = seat.presses.switch_held_since;
  return since && now - *since >= tuning.cancel_after.ticks();
}

std::optional<Vec2> aftertouch_stick(const Seat& seat) {
  if (seat.steering.kicker == nobody) return std::nullopt;
  return seat.steering.stick_has_moved ? seat.pad.move.push() : Vec2{};
}

}  // namespace toepoke
