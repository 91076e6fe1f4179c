#include "view/labels.hpp"

#include "view/markers.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"
#include "view/refereeing.hpp"

namespace toepoke::view {
namespace {

// A tag keeps to one height, or it would bob with every stride. Only a leap lifts it, or a ball held overhead.
int height_for_tag(const SeenPlayer& player, const World& world, const Sheet& sheet) {
  constexpr int standing = 28;
  constexpr int bounce = 5;
  constexpr int under_a_ball = 36;
  const bool holds_it_up = sheet.clips.at(player.clip).use == ClipUse::HoldUp;
  return std::max(holds_it_up ? under_a_ball : standing, -world.figures().bounds(player).top - bounce);
}

void draw_cpu_carrier(Batch& batch, const World& world, const Sheet& sheet, const Instant& instant, int scale) {
  const Snapshot& now = instant.now;
  const SeenPlayer* const carrier = now.on_the_ball();
  if (!carrier || carrier->seat || now.phase != Phase::Play) return;
  const Team& team = world.setting().teams[carrier->side];
  const Pixel feet = instant.scene.feet[static_cast<PlayerIndex>(carrier - now.players.begin())];
  Turned over_his_head = enlarged(batch, feet - Pixel{0, height_for_tag(*carrier, world, sheet)}, scale);
  draw_carrier_tag(over_his_head, world.setting().art.font, team.squad.at(carrier->slot), team.kit.shirt);
}

void draw_peoples_tags(Batch& batch, const World& world, const Sheet& sheet, const Instant& instant, int scale) {
  const Snapshot& now = instant.now;
  PerPlayer<Tag> tags;
  for (PlayerIndex index = 0; index < now.players.size(); ++index) {
    const SeenPlayer& player = now.players[index];
    if (!player.seat) continue;
    tags.push_back({.seat = *player.seat,
                    .feet = instant.scene.feet[index],
                    .height = height_for_tag(player, world, sheet),
                    .scale = scale});
  }
  stack_tags({tags.begin(), tags.end()});
  for (const Tag& tag : tags) draw_player_tag(batch, world.setting().art.font, now.person_in(tag.seat), tag);
  if (std::ranges::any_of(tags, [&](const Tag& tag) { return tag.area().contains(instant.scene.ball); }))
    world.show_the_ball_through(batch, instant);
}

// Among so many heads and boots, a ball is just one more round thing.
void ring_the_ball_in_a_scramble(Batch& batch, const World& world, const Instant& instant) {
  constexpr int scramble = 5;  // players
  constexpr double reach = 4;  // m
  const Snapshot& now = instant.now;
  const auto is_in_it = [&](const SeenPlayer& player) { return within(player.pos, now.ball.pos.xy(), reach); };
  if (now.phase != Phase::Play || now.held_by != nobody || std::ranges::count_if(now.players, is_in_it) < scramble)
    return;
  const Pixel size = Pixel{1, 1} * (2 * whole(world.setting().pitch.ball_radius * pixels_along) + 9);
  outlined(batch, colours::ink,
           [&](Painter& on) { draw_ring(on, centred(instant.scene.ball, size), {2, 2}, colours::white); });
  world.show_the_ball_through(batch, instant);
}

}  // namespace

void draw_labels(Batch& batch, const World& world, const Sheet& sheet, const Instant& instant, int scale) {
  const Snapshot& now = instant.now;
  if (now.set_piece && now.set_piece->guide) {
    const SeenGuide& guide = *now.set_piece->guide;
    draw_guide(batch, guide, colours::of_marker(now.person_in(guide.seat).marker), now.ball.pos, world.setting().pitch,
               instant.scene, instant.seconds);
  }
  draw_cpu_carrier(batch, world, sheet, instant, scale);
  for (PlayerIndex index = 0; index < now.players.size(); ++index) {
    draw_record(batch, now.players[index], instant.scene.feet[index]);
    draw_player_bars(batch, now.players[index], instant.scene.feet[index]);
  }
  draw_peoples_tags(batch, world, sheet, instant, scale);
  ring_the_ball_in_a_scramble(batch, world, instant);
}

}  // namespace toepoke::view
