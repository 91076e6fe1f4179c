#include "view/effects.hpp"

#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr Tick dust_life = 18;
constexpr Tick clod_life = 20;
constexpr Tick spark_life = 12;
constexpr Tick skid_life = 900;
constexpr Tick footprint_life = 150;
constexpr std::size_t most_skids = 600;
constexpr Tick shake_life = 14;
constexpr Tick bulge_life = 90;

constexpr double sprinting = 9.5;  // m/s
constexpr double skidding = 3;     // m/s
constexpr Tick ticks_between_strides = 5;
constexpr Tick ticks_between_skids = 2;
constexpr double clod_gravity = 0.16;  // px a tick, each tick

constexpr double hard_rebound = 7;  // m/s
constexpr double hard_shot = 21;

bool goes_to_ground(ClipUse use) {
  return use == ClipUse::Slide || use == ClipUse::Fall || use == ClipUse::DivingHeader;
}

bool scrapes_the_grass(ClipUse use) {
  return goes_to_ground(use) || use == ClipUse::Stop || use == ClipUse::Turn || use == ClipUse::Dodge;
}

}  // namespace

void Effects::reset() {
  random_ = Random{};
  for (auto* const specks : {&dust_, &clods_, &sparks_}) specks->clear();
  skids_.clear();
  footprints_.clear();
  net_ = woodwork_ = {};
}

void Effects::throw_up_turf(Vec2 from, Vec2 direction, int clods) {
  for (; clods > 0; --clods) {
    const Vec2 along = projected(direction) * random_.uniform(0.03, 0.16);
    const double aside = random_.uniform(-0.4, 0.4);
    clods_.push_back({projected(from), along + Vec2{aside, -random_.uniform(0.9, 1.7)}});
  }
}

void Effects::follow_boots(const SeenPlayer& player) {
  const ClipUse use = sheet_.clips.at(player.clip).use;
  const double speed = length(player.vel);
  const Tick step = tick_ + player.slot;
  if (speed < skidding) return;

  const Pixel feet = whole(projected(player.pos));
  if (goes_to_ground(use)) {
    skids_.push_back({centred(feet - Pixel{0, 1}, {3, 2}), tick_});
    skids_.push_back({centred(feet + Pixel{3, 2}, {2, 1}), tick_});
    throw_up_turf(player.pos, unit(player.vel), 1);
  } else if (setting_.conditions.patches > 0 && step % ticks_between_strides == 0) {
    footprints_.push_back({{feet - Pixel{1, step % 2 * 2}, {2, 1}}, tick_});
  }

  const bool skid = scrapes_the_grass(use);
  if (skid ? step % ticks_between_skids != 0 : speed < sprinting || step % ticks_between_strides != 0) return;
  const double scatter = random_.uniform(-1, 1) * (skid ? 3 : 1);
  const double rise = random_.uniform(0.05, skid ? 0.4 : 0.2);
  const Vec2 heel = projected(player.pos - unit(player.vel) * 0.3);
  dust_.push_back({.place = heel + Vec2{0, scatter - 1}, .drift = {0, -rise}});
}

void Effects::react_to(const Rebound& rebound) {
  // As the ball settles it brushes the net again, which must not cut the first swing short.
  const bool net_is_still = tick_ - net_.tick > bulge_life;
  if (rebound.from == Obstacle::Net && (net_is_still || rebound.impact > net_.rebound.impact)) net_ = {rebound, tick_};
  if (rebound.impact < hard_rebound) return;

  Vec3 struck = rebound.ball;
  if (rebound.from == Obstacle::Frame) {
    woodwork_ = {rebound, tick_};
    struck.x = sign_of(struck.x) * setting_.pitch.length / 2;  // by the end of the tick the ball has left it
  }
  const Speck speck{.place = ball_pixels(struck, setting_.pitch)};
  if (rebound.from == Obstacle::Wall || rebound.from == Obstacle::Frame) sparks_.push_back(speck);
  if (rebound.from == Obstacle::Ground) dust_.push_back(speck);
}

void Effects::react_to(const Touch& touch) {
  const bool thumped = touch.kind == TouchKind::Shot && length(touch.vel) > hard_shot;
  if (thumped || touch.kind == TouchKind::Save || touch.kind == TouchKind::Tackle) {
    sparks_.push_back({.place = ball_pixels(touch.ball, setting_.pitch)});
  }
  if (thumped && touch.ball.z < setting_.pitch.ball_radius) throw_up_turf(touch.ball.xy(), unit(touch.vel.xy()), 6);
}

void Effects::watch(const Snapshot& now) {
  tick_ = now.tick;
  const auto age = [](std::vector<Speck>& specks, Tick life, double gravity) {
    for (Speck& speck : specks) speck = {speck.place + speck.drift, speck.drift + Vec2{0, gravity}, speck.age + 1};
    std::erase_if(specks, [&](const Speck& speck) { return speck.age >= life; });
  };
  age(dust_, dust_life, 0);
  age(clods_, clod_life, clod_gravity);
  age(sparks_, spark_life, 0);
  while (!skids_.empty() && (skids_.size() > most_skids || tick_ - skids_.front().made > skid_life)) skids_.pop_front();
  while (!footprints_.empty() && tick_ - footprints_.front().made > footprint_life) footprints_.pop_front();

  for (const SeenPlayer& player : now.players) follow_boots(player);
  for (const Event& event : now.events) {
    if (const auto* const rebound = std::get_if<Rebound>(&event)) react_to(*rebound);
    if (const auto* const touch = std::get_if<Touch>(&event)) react_to(*touch);
  }
}

void Effects::draw_on_ground(Painter& painter, const Scene& scene) const {
  const Conditions& conditions = setting_.conditions;
  const Colour scuff = setting_.venue == Venue::Street ? colours::panel.dark : conditions.skid_marks;
  const auto draw_marks = [&](const std::deque<Mark>& marks, Tick life) {
    for (const Mark& mark : marks) {
      painter.fill(moved(mark.box, scene.origin), {scuff, whole(120 * ramp(tick_ - mark.made, life, life / 2.0))});
    }
  };
  draw_marks(skids_, skid_life);
  draw_marks(footprints_, footprint_life);
  for (const Speck& speck : dust_) {
    const Stamp& puff = frame_at(setting_.art.props.puff, ramp(speck.age, 0, dust_life));
    draw_stamp(painter, puff, scene.origin + whole(speck.place) - puff.size / 2,
               {{'w', conditions.dust}, {'s', conditions.dust_shade}});
  }
}

void Effects::draw_in_the_air(Painter& painter, const Scene& scene) const {
  for (const Speck& clod : clods_) {
    const int size = clod.age < clod_life / 2 ? 2 : 1;
    const Conditions& conditions = setting_.conditions;
    painter.fill({scene.origin + whole(clod.place), {size, size}},
                 whole(clod.drift.x * 100) % 2 == 0 ? conditions.dust_shade : conditions.skid_marks);
  }
  for (const Speck& speck : sparks_) {
    const Stamp& spark = frame_at(setting_.art.props.spark, ramp(speck.age, 0, spark_life));
    draw_stamp(painter, spark, scene.origin + whole(speck.place) - spark.size / 2,
               {{'w', colours::white}, {'s', colours::gold.mid}});
  }
}

Bulge Effects::bulge() const {
  const Tick age = tick_ - net_.tick;
  return age < bulge_life ? bulge_after(net_.rebound, to_seconds(age)) : Bulge{};
}

Pixel Effects::shake() const {
  const Tick age = tick_ - woodwork_.tick;
  const double size = furthest_shake * ramp(woodwork_.rebound.impact, 0, hard_shot) * ramp(age, shake_life, 0);
  return whole(Vec2{std::cos(age * 1.6), 0.6 * std::sin(age * 2.3)} * size);
}

}  // namespace toepoke::view
