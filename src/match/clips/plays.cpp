#include "match/clips/plays.hpp"

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/reach.hpp"
#include "match/touches/carry.hpp"

namespace toepoke {
namespace {

// No touch is worth planning for a ball that is further off than this.
constexpr Tick planning_horizon = ticks_per_second / 2;

// How far ahead he looks for an easier touch. It spans the difference between a jump's wind-up and a standing one.
constexpr Tick patience = 4;

class Starter {
 public:
  Starter(Match& match, PlayerIndex index, Vec2 wanted)
      : match_{match}, index_{index}, player_{match.players[index]}, tuning_{match.tuning(player_)}, wanted_{wanted} {}

  void operator()(LeaveBall /*unused*/) const {}
  void operator()(StayDown /*unused*/) const {}

  void operator()(const Control& control) {
    if (!ball_is_near() || shielded()) return;
    if (index_ == match_.carry.player && !touch_is_due(match_, control.carry)) return;
    const Ball& ball = match_.ball.now();
    if (!within(ball.vel, {}, tuning_.dribble.fastest_trap)) return;
    const PastTouch& last = match_.last_touch;
    const bool their_kick = (is_pass(last.kind) || last.kind == TouchKind::Clearance) && last.by.side != player_.side;
    if (their_kick && to_seconds(match_.tick - last.tick) < tuning_.dribble.too_sudden) return;
    const bool gentle = index_ == match_.carry.player || within(ball.vel.xy(), player_.vel, tuning_.dribble.trap_above);
    const auto take_it = [&] {
      return (gentle && reach_for(ClipUse::Dribble, control)) || reach_for(ClipUse::Trap, control);
    };
    if (take_it() || index_ != match_.carry.player) return;
    // If he braked for the turn first, the ball would run out of reach. So he runs on until he has touched it.
    wanted_ = player_.vel;
    if (take_it()) player_.action.runs_on = true;
  }

  void operator()(const Dodge& dodge) {
    const bool able = match_.outlook.has_control(index_) && player_.stamina >= tuning_.stamina.dodge_cost;
    if (!able || !reach_for(ClipUse::Dodge, dodge)) (*this)(Control{dodge.direction});
  }

  void operator()(const Kick& kick) {
    if (index_ == match_.held_by) {
      // A keeper throws it short, and kicks it long out of his hands.
      const ClipUse keepers = kick.flight == Flight::Lofted ? ClipUse::Kick : ClipUse::Throw;
      const ClipUse use = match_.referee.awaits(RestartKind::ThrowIn) ? ClipUse::ThrowIn : keepers;
      play_clip(match_, player_, clip_for_height(match_, use, match_.setup->sheet.hold.z));
      aim_for_main_frame(kick);
      player_.facing = unit(kick.target.xy() - player_.pos, player_.facing);
    } else if (ball_is_near() && !shielded() && !try_diving_header(kick)) {
      reach_for(ClipUse::Kick, kick);
    }
  }

  void operator()(Poke poke) {
    play_clip(match_, player_, ClipUse::Poke);
    aim_for_main_frame(poke);
    player_.action.runs_on = true;  // a lunge cannot be steered
  }

  void operator()(const Slide& slide) {
    play_clip(match_, player_, ClipUse::Slide);
    launch(slide, unit(slide.direction, player_.facing), tuning_.tackle.slide_speed);
  }

  void operator()(Catch gather) {
    if (!ball_is_near()) return;
    // At the edge of his area his hands must start for a ball that is still outside it.
    const Clip& clip = match_.setup->sheet.clips[clip_for_height(match_, ClipUse::Catch, match_.ball.now().pos.z)];
    const auto his_in = [&](Tick ticks) { return match_.may_handle(player_, match_.ball.in(ticks).pos.xy()); };
    if (his_in(0) || his_in(clip.start_of(clip.main_frame) + 1)) reach_for(ClipUse::Catch, gather);
  }

  void operator()(const Dive& dive) {
    play_clip(match_, player_, clip_for_height(match_, ClipUse::Dive, dive.at.z));
    const double speed = speed_to_meet(match_.clip(player_), dive.at, dive.in);
    launch(dive, unit(dive.at.xy() - player_.pos, player_.facing), between(speed, 0, dive.fastest));
  }

 private:
  [[nodiscard]] bool ball_is_near() const {
    return match_.held_by == nobody && match_.outlook.time_to_ball[index_].sprinting < planning_horizon;
  }

  // A ball that someone else is dribbling is his while he is the nearer to it. To take it then needs a tackle.
  [[nodiscard]] bool shielded() const {
    const PlayerIndex carrier = match_.carry.player;
    const auto& times = match_.outlook.time_to_ball;
    return carrier != nobody && carrier != index_ && times[carrier].range <= times[index_].range;
  }

  // A ball that is still on its way is better met at his feet than at full stretch, if he has the time.
  [[nodiscard]] bool worth_waiting(const Reach& now, ClipUse use) const {
    if (match_.outlook.has_control(index_) || now.strain <= tuning_.reach.comfortable) return false;
    if (balance_of(match_, index_) < tuning_.reach.hurry_within && use != ClipUse::Catch) return false;
    for (Tick delay = 1; delay <= patience; ++delay) {
      const auto later = easiest_reach(match_, player_, use, wanted_, delay);
      if (later && later->strain < now.strain) return true;
    }
    return false;
  }

  // Whether such a clip can reach the ball. It starts, unless he would rather wait.
  bool reach_for(ClipUse use, const Play& play) {
    const auto reach = easiest_reach(match_, player_, use, wanted_);
    if (!reach || worth_waiting(*reach, use)) return reach.has_value();
    play_clip(match_, player_, reach->clip);
    aim_for(reach->frame, play);
    return true;
  }

  void aim_for(int frame, const Play& play) {
    Action& action = player_.action;
    action.play = play;
    action.touch_frame = frame;
    action.touch_age = match_.clip(player_).start_of(frame);
    action.slide_left = tuning_.reach.longest_slide;
  }

  void aim_for_main_frame(const Play& play) { aim_for(match_.clip(player_).main_frame, play); }

  // He leaves his feet, and every touch frame is live.
  void launch(const Play& play, Vec2 direction, double speed) {
    const Clip& clip = match_.clip(player_);
    aim_for_main_frame(play);
    player_.action.touch_age = 0;
    const Vec3 point = *clip.frames[clip.main_frame].touch;
    player_.facing = relative_to(direction, unit(point.xy(), {1, 0}));
    player_.action.contact = at_height(direction * (length(point.xy()) + match_.pitch().ball_radius), point.z);
    player_.vel = direction * at_most(speed, tuning_.movement.top_speed);
  }

  // That brings the clip's touch point to the ball just as it arrives.
  [[nodiscard]] double speed_to_meet(const Clip& clip, Vec3 ball, Tick ticks) const {
    const double limb = length(clip.frames[clip.main_frame].touch->xy());
    return (distance(player_.pos, ball.xy()) - limb) / to_seconds(std::max(ticks, 1));
  }

  // It costs him a second on the ground, so it is only for a waist-high ball in their area that is well ahead of him.
  [[nodiscard]] bool try_diving_header(const Kick& kick) {
    const ClipId id = clip_for_height(match_, ClipUse::DivingHeader, 0);
    const Clip& clip = match_.setup->sheet.clips[id];
    const Tick ticks = clip.start_of(clip.main_frame) + 1;
    const Vec3 ball = match_.ball_centre(ticks);
    const double speed = speed_to_meet(clip, ball, ticks);
    const bool on = kick.kind == TouchKind::Shot && match_.pitch().in_area(ball.xy(), match_.attacks(player_.side)) &&
                    std::abs(ball.z - clip.frames[clip.main_frame].touch->z) <= clip.reach &&
                    speed >= tuning_.kick.slowest_dive && speed <= tuning_.movement.top_speed &&
                    dot(player_.vel, unit(ball.xy() - player_.pos)) >= tuning_.kick.slowest_dive;
    if (!on) return false;
    play_clip(match_, player_, id);
    launch(kick, unit(ball.xy() - player_.pos), speed);
    player_.action.touch_age = ticks - 1;
    return true;
  }

  Match& match_;
  PlayerIndex index_;
  Player& player_;
  const PlayerTuning& tuning_;
  Vec2 wanted_;
};

}  // namespace

void start_play(Match& match, PlayerIndex index, const Play& play, Vec2 wanted) {
  std::visit(Starter{match, index, wanted}, play);
}

}  // namespace toepoke
