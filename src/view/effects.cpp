#include "view/effects.hpp"

#include "view/projection.hpp"

namespace toepoke {
namespace {

constexpr Tick dust_life = 18;
constexpr Tick spark_life = 12;

constexpr double sprinting = 9.5;  // m/s
constexpr double skidding = 3;     // m/s
constexpr Tick ticks_between_strides = 5;
constexpr Tick ticks_between_skids = 2;

constexpr double hard_rebound = 7;  // m/s

constexpr Colour dust_shade = rgb(0xc4dca0);

bool scrapes_the_grass(ClipUse use) {
  return use == ClipUse::Slide || use == ClipUse::Stop || use == ClipUse::Turn || use == ClipUse::Dodge ||
         use == ClipUse::Fall;
}

}  // namespace

void Effects::reset() {
  random_ = Random{};
  dust_.clear();
  sparks_.clear();
}

void Effects::raise_dust(const SeenPlayer& player, Tick tick) {
  const bool skid = scrapes_the_grass(sheet_.clips.at(player.clip).use);
  if (length(player.vel) < (skid ? skidding : sprinting)) return;
  if ((tick + player.slot) % (skid ? ticks_between_skids : ticks_between_strides) != 0) return;

  const double scatter = random_.uniform(-1, 1) * (skid ? 3 : 1);
  const double rise = random_.uniform(0.05, skid ? 0.4 : 0.2);
  const Vec2 heel = projected(player.pos - unit(player.vel) * 0.3);
  dust_.push_back({.place = heel + Vec2{0, scatter - 1}, .drift = {0, -rise}});
}

void Effects::watch(const Snapshot& now) {
  const auto age = [](std::vector<Speck>& specks, Tick life) {
    for (Speck& speck : specks) speck = {speck.place + speck.drift, speck.drift, speck.age + 1};
    std::erase_if(specks, [&](const Speck& speck) { return speck.age >= life; });
  };
  age(dust_, dust_life);
  age(sparks_, spark_life);

  for (const SeenPlayer& player : now.players) raise_dust(player, now.tick);
  for (const Event& event : now.events) {
    const auto* const rebound = std::get_if<Rebound>(&event);
    if (!rebound || rebound->impact < hard_rebound) continue;
    const Speck speck{.place = ball_pixels(rebound->ball, pitch_)};
    if (rebound->from == Obstacle::Wall || rebound->from == Obstacle::Frame) sparks_.push_back(speck);
    if (rebound->from == Obstacle::Ground) dust_.push_back(speck);
  }
}

void Effects::draw_dust(Painter& painter, const Scene& scene) const {
  for (const Speck& speck : dust_) {
    const Stamp& puff = frame_at(props_.puff, ramp(speck.age, 0, dust_life));
    draw_stamp(painter, puff, scene.origin + whole(speck.place) - puff.size / 2,
               {{'w', colours::chalk}, {'s', dust_shade}});
  }
}

void Effects::draw_sparks(Painter& painter, const Scene& scene) const {
  for (const Speck& speck : sparks_) {
    const Stamp& spark = frame_at(props_.spark, ramp(speck.age, 0, spark_life));
    draw_stamp(painter, spark, scene.origin + whole(speck.place) - spark.size / 2,
               {{'w', colours::white}, {'s', colours::gold.mid}});
  }
}

}  // namespace toepoke
