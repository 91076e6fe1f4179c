#include "view/ball_view.hpp"

#include <array>
#include <span>

#include "core/trig.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr double metres_a_roll = 2.4;
constexpr double fastest_roll = 0.125;  // of the frames in a tick; any faster only flickers

constexpr double hard_kick = 21;   // m/s that start a trail
constexpr double spent_kick = 14;  // m/s at which it dies away
constexpr std::size_t wake_ticks = 20;

constexpr double high_ball = 2.6;  // m; lower than this it is over nobody's head, and the shadow says enough

// One colour of a trail. It swells from nothing, `start` of the way from the tail to the ball, to `girth` pixels.
struct Tongue {
  Paint paint;
  double start;
  double girth;
};
constexpr std::array fire{Tongue{colours::orange.mid, 0, 7}, Tongue{colours::gold.mid, 0.2, 5.4},
                          Tongue{colours::white, 0.55, 3.8}};
constexpr std::array lightning{Tongue{colours::violet.mid, 0, 17}, Tongue{colours::teal.mid, 0.1, 12},
                               Tongue{colours::white, 0.25, 7}};
constexpr std::array streak{Tongue{{colours::chalk, 130}, 0.5, 4}};

// In slices across the way it runs, so that the edges step cleanly.
void draw_tongue(Painter& painter, const std::vector<Pixel>& path, const Tongue& tongue) {
  const auto legs = static_cast<double>(path.size() - 1);
  for (std::size_t leg = 0; leg + 1 < path.size(); ++leg) {
    const Pixel run = path[leg + 1] - path[leg];
    const int slices = std::max(std::abs(run.x), std::abs(run.y));
    for (int slice = 0; slice < slices; ++slice) {
      const double along = ramp(slice, 0, slices);
      const double swell = ramp((static_cast<double>(leg) + along) / legs, tongue.start, 1);
      if (swell <= 0) continue;
      const int girth = static_cast<int>(swell * tongue.girth / 2) * 2 + 1;
      const Pixel size = std::abs(run.x) == slices ? Pixel{1, girth} : Pixel{girth, 1};
      painter.fill(centred(path[leg] + whole(exact(run) * along), size), tongue.paint);
    }
  }
}

}  // namespace

std::optional<Vec2> landing_place(const Ball& before, const Ball& now) {
  const Vec3 acceleration = (now.vel - before.vel) / tick_seconds;
  const Vec2 travel = now.vel.xy();
  // Drag, as the share of its speed lost each second, shows in the level part of the flight. The rest is gravity.
  const double drag = at_least(-dot(acceleration.xy(), travel) / at_least(dot(travel, travel), 1), 1e-6);
  const double gravity = -(acceleration.z + drag * now.vel.z);
  if (gravity <= 0 || now.pos.z + squared(at_least(now.vel.z, 0)) / (2 * gravity) < high_ball) return std::nullopt;

  const double seconds = (now.vel.z + std::sqrt(squared(now.vel.z) + 2 * gravity * now.pos.z)) / gravity;
  return now.pos.xy() + travel * (std::log1p(drag * seconds) / drag);
}

BallView::BallView(const MatchSetup& setup, const Props& props, const Ramp& leather)
    : pitch_{setup.mode.pitch}, layout_{pitch_}, props_{props}, leather_{leather}, size_{props.ball.front().size.x} {
  for (const ModifierShow& modifier : setup.modifiers) {
    panels_.insert(panels_.end(), modifier.ball.begin(), modifier.ball.end());
    if (modifier.trail) ribbon_ = modifier.trail;
  }
  if (panels_.empty()) panels_ = setup.ball_panels;
  if (!panels_.empty()) size_ = std::max(2 * whole(pitch_.ball_radius * pixels_along), size_);
}

void BallView::reset() {
  roll_ = 0;
  trail_ = Trail::None;
  wake_.clear();
  landing_.reset();
}

void BallView::watch(const Snapshot& before, const Snapshot& now) {
  if (now.ball_placed) reset();
  const Vec2 step = now.held_by == nobody ? now.ball.pos.xy() - before.ball.pos.xy() : Vec2{};
  roll_ += sign_of(step.x) * at_most(length(step) / metres_a_roll, fastest_roll);
  roll_ -= std::floor(roll_);

  bool flew_freely = now.held_by == nobody && now.ball.hit == Obstacle::None && !now.ball.on_ground();
  for (const Event& event : now.events) {
    const auto* const touch = std::get_if<Touch>(&event);
    if (!touch) continue;
    flew_freely = false;
    wake_.clear();
    trail_ = touch->kind == TouchKind::Shot ? Trail::Fire : Trail::Streak;
    if (touch->super_shot) trail_ = Trail::Lightning;
    if (length(touch->vel) < (ribbon_ ? spent_kick : hard_kick)) trail_ = Trail::None;
  }

  // A spent trail is eaten from its tail, twice as fast as it grows.
  if (trail_ != Trail::None) wake_.push_back(ball_pixels(before.ball.pos, pitch_));
  const bool spent = length(now.ball.vel) < spent_kick;
  const std::size_t kept = spent ? wake_.size() - std::min<std::size_t>(wake_.size(), 2) : wake_ticks;
  if (wake_.size() > kept) wake_.erase(wake_.begin(), wake_.end() - static_cast<std::ptrdiff_t>(kept));

  // The last mark stays while the ball drops below head height.
  if (!flew_freely) {
    landing_.reset();
  } else if (const auto place = landing_place(before.ball, now.ball)) {
    landing_ = pitch_.kept_in_the_ground(*place, 0) == *place ? place : std::nullopt;
  }
}

void BallView::draw_on_grass(Painter& painter, const Scene& scene) const {
  if (landing_) {
    const Stamp& mark = props_.landing.front();
    const Pixel top_left = scene.place(at_height(*landing_, 0)) - mark.size / 2;
    draw_stamp(painter, mark, top_left + Pixel{0, 1}, {{'w', colours::shadow}});
    draw_stamp(painter, mark, top_left, {{'w', colours::gold.light}});
  }
  // As the ball climbs, its shadow spreads and the dark middle shrinks.
  const int blur = whole(2 * ramp(scene.ball_height, 0, 6));
  const Pixel centre = scene.ball_shadow + Pixel{1, 0};
  draw_ellipse(painter, centred(centre, {size_ + 1 + 2 * blur, size_ / 2 + 1 + blur}), colours::shadow);
  draw_ellipse(painter, centred(centre, {blur < 2 ? 5 : 3, 2 + blur % 2}), colours::shadow);
}

void BallView::draw_trail(Painter& painter, const Scene& scene) const {
  std::vector<Pixel> path;
  path.reserve(wake_.size() + 1);
  for (const Vec2 place : wake_) path.push_back(scene.origin + whole(place));
  path.push_back(scene.ball);
  const auto draw_all = [&](std::span<const Tongue> tongues) {
    for (const Tongue& tongue : tongues) draw_tongue(painter, path, tongue);
  };
  if (trail_ == Trail::Lightning) {
    draw_all(lightning);
  } else if (ribbon_) {
    draw_all(std::array{Tongue{ribbon_->mid, 0, 6}, Tongue{ribbon_->light, 0.3, 3}});
  } else {
    draw_all(trail_ == Trail::Fire ? std::span<const Tongue>{fire} : streak);
  }
}

// Wedges that turn as it rolls, shaded underneath.
void BallView::draw_panels(Painter& painter, Pixel centre) const {
  const Box box = centred(centre, {size_, size_});
  const auto count = static_cast<int>(panels_.size());
  draw_ring(painter, grown(box, 1), {1, 1}, colours::ink);
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) {
      const Vec2 out = Vec2{x + 0.5, y + 0.5} * (2.0 / size_) - Vec2{1, 1};
      if (length(out) > 1) continue;
      const double turns = std::atan2(out.y, out.x) / (2 * pi) - roll_;
      const Ramp& panel = panels_[wrapped(static_cast<int>(std::floor(turns * count)), count)];
      const double shade = out.x / 2 + out.y;
      const Colour lit = shade < -0.55 ? panel.light : panel.mid;
      painter.dot({box.left + x, box.top + y}, shade > 0.65 ? panel.dark : lit);
    }
  }
}

void BallView::draw(Painter& painter, const Scene& scene) const {
  draw_trail(painter, scene);
  // Against the crowd it would be one more head.
  if (scene.ball_height > high_ball && layout_.from_wall(scene.ball - scene.origin).beyond > 0) {
    draw_ellipse(painter, centred(scene.ball, {size_ + 12, size_ + 12}), {colours::ink, 170});
    draw_ring(painter, centred(scene.ball, {size_ + 10, size_ + 10}), {2, 2}, colours::gold.mid);
  }
  draw_bare(painter, scene);
}

void BallView::draw_bare(Painter& painter, const Scene& scene) const {
  if (!panels_.empty()) {
    draw_panels(painter, scene.ball);
    return;
  }
  const Stamp& ball = frame_at(props_.ball, roll_);
  draw_ring(painter, grown(centred(scene.ball, ball.size), 1), {1, 1}, colours::ink);
  draw_stamp(painter, ball, scene.ball - ball.size / 2,
             {{'w', leather_.mid}, {'s', leather_.dark}, {'k', colours::panel.mid}});
}

}  // namespace toepoke::view
