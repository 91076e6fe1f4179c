#include "match/clips/actions.hpp"

#include "match/bodies/movement.hpp"
#include "match/clips/gait.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/plays.hpp"
#include "match/clips/reach.hpp"
#include "match/touches/carry.hpp"

namespace toepoke {
namespace {

// After a dribble or trap, the boot is seen on the ball for this long before another touch may start.
constexpr Tick touch_recovery = 2;

template <class Wanted>
bool wants(const Intent& intent) {
  return std::holds_alternative<Wanted>(intent.play);
}

inline bool finished(const Match& match, const Player& player) {
  const Clip& clip = match.clip(player);
  return is_gait(clip.use) || (player.action.age >= clip.duration() && clip.use != ClipUse::Dive);
}

bool may_start(const Match& match, const Player& player, const Intent& intent) {
  const Action& action = player.action;
  if (finished(match, player)) return true;
  if (!is_light(action)) return false;
  // A kick never waits for a dribble.
  if (wants<Kick>(intent) || (action.is<Control>() && wants<Dodge>(intent))) return true;
  return !action.is<Dodge>() && action.touched_at && action.age >= *action.touched_at + touch_recovery;
}

// The velocity that he asks of his legs, before any clip has its say.
Vec2 wanted_velocity(const Match& match, PlayerIndex index, const Intent& intent) {
  const Player& player = match.players[index];
  const bool kicking = wants<Kick>(intent) || (player.action.is<Kick>() && player.action.winding_up());
  if (index != match.carry.player) return limited(intent.move, 1) * full_speed(match, player, intent.sprint);
  // The stick is aiming now, so he stays with the ball.
  if (kicking) return chasing_velocity(match, match.carry.vel);
  return carrying_velocity(match, player, intent.move);
}

Vec2 allowed_velocity(const Match& match, PlayerIndex index, const Intent& intent, Vec2 wanted) {
  const Player& player = match.players[index];
  const ClipUse use = finished(match, player) ? ClipUse::Run : match.clip(player).use;
  if (player.action.winding_up()) return player.action.runs_on ? player.vel : wanted;
  if ((use == ClipUse::Poke && !player.action.touched_at) || use == ClipUse::Stumble)
    return wanted * match.tuning(player).movement.off_balance;
  if (index != match.carry.player || wants<Kick>(intent)) return wanted;
  return use == ClipUse::Dodge ? match.carry.vel : velocity_between_touches(match, wanted);
}

void stay_committed(const Match& match, Player& player, const Intent& intent) {
  const Clip& clip = match.clip(player);
  const PlayerTuning& tuning = match.tuning(player);
  const int frame = frame_of(match, player);
  const bool outstretched = !player.action.is<LeaveBall>() && (frame < clip.main_frame || clip.frames[frame].touch);
  const double drag = clip.use == ClipUse::Slide ? tuning.tackle.slide_drag.value : 0;
  player.vel = moved_towards(player.vel, {}, (outstretched ? drag : tuning.movement.ground_brake.value) * tick_seconds);

  const bool landed = clip.use == ClipUse::Dive && player.action.age >= clip.duration();
  if (landed && !wants<StayDown>(intent)) play_clip(match, player, ClipUse::GetUp);
}

Vec2 direction_to_face(const Match& match, PlayerIndex index, const Intent& intent, Vec2 wanted) {
  const Action& action = match.players[index].action;
  if (action.is<Kick>() && !finished(match, match.players[index])) {
    return std::get<Kick>(action.play).target.xy() - match.players[index].pos;
  }
  return intent.look != Vec2{} ? intent.look : wanted;
}

}  // namespace

void act(Match& match, PlayerIndex index, const Intent& intent) {
  Player& player = match.players[index];
  Action& action = player.action;
  ++action.age;
  player.slide = {};
  spend_stamina(match, player, intent.sprint && intent.move != Vec2{} && !is_committed(match.clip(player).use));

  const Vec2 wanted = wanted_velocity(match, index, intent);
  if (!wants<LeaveBall>(intent) && may_start(match, player, intent)) start_play(match, index, intent.play, wanted);
  // A touch is aimed when it is made, not when its wind-up began.
  if (action.awaits_touch() && action.play.index() == intent.play.index()) action.play = intent.play;

  const bool free = finished(match, player);
  if (!free && is_committed(match.clip(player).use)) {
    stay_committed(match, player, intent);
    return;
  }
  const Vec2 allowed = allowed_velocity(match, index, intent, wanted);
  if (action.winding_up() && index != match.held_by) {
    close_in(match, player, allowed);
  } else {
    turn_to_face(match, player, direction_to_face(match, index, intent, wanted));
    player.aim = player.facing;
  }
  if (free) follow_gait(match, index, allowed, intent.mood);
  accelerate(match, player, allowed);
}

}  // namespace toepoke
