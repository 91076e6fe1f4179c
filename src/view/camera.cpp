#include "view/camera.hpp"

#include "core/scalar.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr double ease_seconds = 0.28;  // of each stage; more is calmer, and trails further behind a break
constexpr double lean_seconds = 0.9;   // less swings the picture at every tackle
constexpr double carrier_lead = 1.0;   // s of his run; about half goes on making up for the easing
constexpr double attack_lead = 5;      // m towards the goal being attacked
constexpr double cross_follow = 0.6;   // most of the pitch's width is on screen anyway, so follow across it less
constexpr double box_seconds = 0.55;   // to let go of the ball at a corner, or to take hold of it again
constexpr double at_the_flag_seconds = 1;
constexpr double framed_within = 38;  // m; any further, and the goal and the ball do not both fit
constexpr double crowd_glimpse = 32;  // px up from the play, which keeps the far stand in the picture

// Pixels between something and the edges of the screen.
struct Margins {
  double sides;
  double top;
  double bottom;
};
constexpr Margins comfortable{110, 64, 40};
constexpr Margins least{40, 34, 22};  // still clear of the scoreboard and the hints
constexpr Margins around_a_seat{36, 52, 20};
constexpr Margins around_the_box{36, 8, 24};  // its near line clears the hints
constexpr Margins around_a_line_up{0, 52, 21};
constexpr double out_of_reach = 120;  // px beyond what the ball allows

Vec2 kept_within(Vec2 corner, Box area) {
  return {between(corner.x, area.left, right_of(area) - screen_width),
          between(corner.y, area.top, bottom_of(area) - screen_height)};
}

Vec2 showing(Vec2 corner, Vec2 point, Margins margins) {
  return {between(corner.x, point.x + margins.sides - screen_width, point.x - margins.sides),
          between(corner.y, point.y + margins.bottom - screen_height, point.y - margins.top)};
}

// Shows the ball's shadow too, unless the ball is so high that only one of them fits.
Vec2 showing(Vec2 corner, const Ball& ball, Margins margins) {
  return showing(showing(corner, projected(ball.pos.xy()), margins), projected(ball.pos), margins);
}

// Gives way to each person's player in turn, nearest the ball first, as far as the ball and those before him allow.
// One who is out of reach pulls less the further off he is, so that giving up on him makes no jump.
Vec2 showing_seats(Vec2 corner, const Snapshot& now) {
  PerPlayer<Vec2> seated;
  for (const SeenPlayer& player : now.players) {
    if (player.seat) seated.push_back(player.pos);
  }
  std::ranges::sort(seated, {}, [&](Vec2 pos) { return distance(pos, now.ball.pos.xy()); });
  for (int next = 0; next < seated.size(); ++next) {
    const Vec2 with_him = showing(corner, projected(seated[next]), around_a_seat);
    Vec2 allowed = with_him;
    for (int earlier = 0; earlier < next; ++earlier)
      allowed = showing(allowed, projected(seated[earlier]), around_a_seat);
    allowed = showing(allowed, now.ball, comfortable);
    corner = mix(corner, allowed, ramp(distance(allowed, with_him), out_of_reach, 0));
  }
  return corner;
}

// The CPU's taker is seen at the flag first.
bool watches_the_box(const Snapshot& now) {
  if (!now.set_piece || now.set_piece->award.kind != RestartKind::Corner) return false;
  return now.set_piece->guide || now.phase_age >= to_ticks(at_the_flag_seconds);
}

// The goal that a penalty, or a free kick in range of it, is aimed at.
std::optional<Vec2> goal_under_threat(const Snapshot& now, const Pitch& pitch) {
  if (!now.set_piece) return std::nullopt;
  const RestartAwarded& award = now.set_piece->award;
  if (award.kind == RestartKind::Penalty) return pitch.goal(sign_of(award.spot.x));
  const Vec2 goal = pitch.goal(now.attacks(award.side));
  const bool in_range = award.kind == RestartKind::FreeKick && within(award.spot, goal, framed_within);
  return in_range ? std::optional{goal} : std::nullopt;
}

// Up or down only, until the widest players are clear of the scoreboard and the hints.
Vec2 showing_the_line_up(Vec2 corner, const Snapshot& now) {
  for (const SeenPlayer& player : now.players) {
    const Vec2 feet = projected(player.pos);
    if (!player.sent_off && feet.x > corner.x && feet.x < corner.x + screen_width)
      corner.y = showing(corner, feet, around_a_line_up).y;
  }
  return corner;
}

// The penalty area at the ball's end.
Vec2 showing_the_box(Vec2 corner, const Pitch& pitch, Vec3 ball) {
  for (const Vec2 from_goal : {Vec2{pitch.area_length, pitch.area_width / 2}, Vec2{0, -pitch.area_width / 2}}) {
    const Vec2 point{sign_of(ball.x) * (pitch.length / 2 - from_goal.x), from_goal.y};
    corner = showing(corner, projected(point), around_the_box);
  }
  return corner;
}

Vec2 where_play_is_going(const Snapshot& now) {
  if (now.phase == Phase::Goal && now.last_goal && now.last_goal->scorer != nobody) {
    return now.players[now.last_goal->scorer].pos;
  }
  const SeenPlayer* const carrier = now.carrier();
  return carrier ? carrier->pos + carrier->vel * carrier_lead : now.ball_ahead;
}

}  // namespace

Vec2 Camera::wanted_corner(const Snapshot& now) const {
  const Vec2 focus = projected(where_play_is_going(now) + Vec2{lean_ * attack_lead, 0});
  Vec2 corner{focus.x - screen_width / 2.0, focus.y * cross_follow - crowd_glimpse - screen_height / 2.0};
  if (now.phase == Phase::Play) corner = showing_seats(corner, now);
  if (now.phase == Phase::KickOff) corner = showing_the_line_up(corner, now);
  if (const auto goal = goal_under_threat(now, pitch_))
    corner = projected(mix(now.set_piece->award.spot, *goal, 0.5)) - Vec2{screen_width, screen_height} / 2;
  corner = showing(kept_within(corner, layout_.usual_view), now.ball, comfortable);
  if (watches_the_box(now)) corner = showing_the_box(corner, pitch_, now.ball.pos);
  return kept_within(corner, layout_.bounds);
}

void Camera::cut_to(const Snapshot& now) {
  attack_ = lean_ = 0;
  on_the_box_ = watches_the_box(now) ? 1 : 0;
  aim_ = corner_ = corner_before_ = wanted_corner(now);
}

void Camera::follow(const Snapshot& now) {
  if (now.phase != Phase::Play) {
    attack_ = 0;
  } else if (const SeenPlayer* const carrier = now.carrier()) {
    attack_ = now.attacks(carrier->side);
  }
  lean_ = mix(lean_, attack_, tick_seconds / lean_seconds);
  aim_ = mix(aim_, wanted_corner(now), tick_seconds / ease_seconds);
  corner_before_ = corner_;
  on_the_box_ = between(on_the_box_ + (watches_the_box(now) ? 1 : -1) * tick_seconds / box_seconds, 0, 1);
  const Vec2 eased = mix(corner_, aim_, tick_seconds / ease_seconds);
  corner_ = kept_within(mix(showing(eased, now.ball, least), eased, on_the_box_), layout_.bounds);
}

}  // namespace toepoke::view
