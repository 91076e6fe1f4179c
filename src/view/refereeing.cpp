#include "view/refereeing.hpp"

#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {

void draw_offside(Painter& painter, const Offside& offside, const Pitch& pitch, const Scene& scene, double seconds) {
  constexpr int zone_steps = 4;
  constexpr int zone_step = 9;
  const Pixel stood = scene.place(at_height(offside.stood, 0));
  const Pixel far_end = scene.place({offside.line, pitch.width / 2, 0});
  const int length = whole(pitch.width * pixels_across);
  Turned beyond{painter, far_end, {offside.stood.x < offside.line ? -1 : 1, 0}, {0, 1}};
  for (int step = 1; step <= zone_steps; ++step)
    beyond.fill({0, 0, step * zone_step, length}, {colours::shadow.colour, 24});
  beyond.fill({-2, 0, 4, length}, {colours::ink, 150});
  beyond.fill({-1, 0, 2, length}, colours::gold.mid);

  const int pulse = whole(std::abs(std::sin(seconds * 6)) * 2);
  outlined(painter, colours::ink, [&](Painter& on) {
    on.fill({std::min(stood.x, far_end.x), stood.y, std::abs(stood.x - far_end.x), 1}, colours::white);
    draw_ring(on, grown(centred(stood, {16, 9}), pulse), {2, 2}, colours::red.light);
    on.fill(centred(stood, {2, 2}), colours::white);
  });
}

void draw_guide(Painter& painter, const SeenGuide& guide, const Ramp& colour, Vec3 ball, const Pitch& pitch,
                const Scene& scene, double seconds) {
  constexpr double dot_spacing = 0.9;  // m
  constexpr double arc_height = 0.16;  // of its length
  const double span = distance(ball.xy(), guide.to.xy());
  const double marched = seconds * 3 - std::floor(seconds * 3);
  for (int dot = 1; (dot + marched + 1) * dot_spacing < span; ++dot) {
    const double along = (dot + marched) * dot_spacing / span;
    Vec3 point = mix(ball, guide.to, along);
    if (guide.lofted) point.z += span * arc_height * 4 * along * (1 - along);
    painter.fill(centred(scene.place(at_height(point.xy(), 0)), {2, 1}), colours::shadow);
    draw_plate(painter, centred(scene.origin + whole(ball_pixels(point, pitch)), {2, 2}), colour.light);
  }
  const Pixel target = scene.origin + whole(ball_pixels(guide.to, pitch));
  const Pixel size = guide.to.z > pitch.ball_radius ? Pixel{12, 12} : Pixel{18, 10};
  outlined(painter, colours::ink, [&](Painter& on) {
    draw_ring(on, centred(target, size), {2, 2}, colour.mid);
    on.fill(centred(target, {2, 2}), colour.light);
  });
}

void draw_card(Painter& painter, Pixel middle, CardColour colour, double size) {
  const Ramp& card = colour == CardColour::Red ? colours::red : colours::gold;
  const Box box = centred(middle, whole(Vec2{3, 4} * size));
  draw_plate(painter, box, card.mid);
  painter.fill({box.left, box.top, box.width, 1}, card.light);
}

void draw_record(Painter& painter, const SeenPlayer& player, Pixel feet) {
  if (!player.booked && !player.sent_off) return;
  draw_card(painter, feet + Pixel{10, -27}, player.sent_off ? CardColour::Red : CardColour::Yellow, 1);
}

}  // namespace toepoke::view
