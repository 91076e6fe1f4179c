#include "widgets/showroom.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/trig.hpp"
#include "view/flags.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr Tick runs_for = 110;
constexpr Tick round_lasts = 190;
constexpr int slow_motion = 2;  // of the kick, so that it can be seen
constexpr Tick ticks_a_frame = 5;
constexpr Vec2 way_ahead{1, 0.4};  // on the screen
constexpr double ball_ahead = 11;  // pixels

void draw_passing_grass(Painter& painter, Box lawn, int gone) {
  constexpr int stripe = 40;
  view::draw_plate(painter, lawn, grass);
  for (int x = lawn.left - gone % (2 * stripe); x < view::right_of(lawn); x += 2 * stripe) {
    if (Box part; lawn.intersects({x, lawn.top, stripe, lawn.height}, part)) painter.fill(part, pale_grass);
  }
}

void draw_ball(Painter& painter, const view::Props& props, Vec2 ground, double height, Tick now) {
  const view::Stamp& ball = props.ball[now / 4 % props.ball.size()];
  const Pixel centre = view::whole(ground - Vec2{0, height}) - Pixel{0, ball.size.y / 2};
  view::draw_ellipse(painter, view::centred(view::whole(ground), {ball.size.x, 3}), colours::shadow);
  view::draw_ring(painter, view::grown(view::centred(centre, ball.size), 1), {1, 1}, colours::ink);
  view::draw_stamp(painter, ball, centre - ball.size / 2,
                   {{'w', white.light}, {'s', white.dark}, {'k', colours::panel.mid}});
}

}  // namespace

void draw_runner(Pen& pen, const Sheet& sheet, const Model& model, Box lawn, int zoom) {
  const Clip& kick = sheet.clips[sheet.one_for(ClipUse::Kick, 0)];
  const Tick age = pen.now() % round_lasts;
  const Tick into_the_kick = age - runs_for;
  const Tick kick_lasts = slow_motion * kick.duration();
  const bool kicking = into_the_kick >= 0 && into_the_kick < kick_lasts;
  const Tick standing = pen.now() / round_lasts * kick_lasts + std::clamp(into_the_kick, 0, kick_lasts);
  draw_passing_grass(pen.painter(), lawn, (pen.now() - standing) * zoom / 2);

  const Pixel feet{lawn.left + lawn.width * 2 / 5, view::bottom_of(lawn) - 8 * zoom};
  view::Turned large = view::enlarged(pen.painter(), feet, zoom);
  view::draw_ellipse(large, view::centred({}, {15, 6}), colours::shadow);
  pen.portraits().draw_moving(large, model.kit, model.look, model.dress, kicking ? ClipUse::Kick : ClipUse::Run,
                              kicking ? kick.frame_at(into_the_kick / slow_motion) : age / ticks_a_frame, {});

  const Tick flown = std::max(into_the_kick - slow_motion * kick.start_of(kick.main_frame), 0);
  const double nudged = age < runs_for ? 3 * std::abs(std::sin(pi * 4 * age / runs_for)) : 0;
  const Vec2 ball = way_ahead * (ball_ahead + nudged) + Vec2{1.5 * flown, 0};
  if (feet.x + (ball.x + 5) * zoom < view::right_of(lawn)) draw_ball(large, pen.art().props, ball, flown, pen.now());
}

void draw_sitter(Pen& pen, const Model& model, Box lawn) {
  constexpr int tallest = 40;
  const int zoom = lawn.height / tallest;
  view::draw_plate(pen.painter(), lawn, grass);
  pen.figure(model.kit, model.look, view::Portraits::Pose::Standing,
             {lawn.left + lawn.width / 2, view::bottom_of(lawn) - 5 * zoom}, zoom);
}

void draw_large_flag(Painter& painter, const Flag& flag, Pixel top_left, int zoom) {
  view::Turned large = view::enlarged(painter, top_left, zoom);
  view::draw_flag_unbordered(large, flag, {});
  view::draw_border(painter, view::grown({top_left, Pixel{view::flag_width, view::flag_height} * zoom}, 2), 2,
                    colours::ink);
}

void draw_stars(Pen& pen, int stars, Pixel centre) {
  for (int star = 0; star < 5; ++star)
    pen.icon(Icon::Star, centre + Pixel{11 * (star - 2), 0}, star < stars ? colours::gold : colours::panel);
}

void draw_budget(Pen& pen, int spent, int budget, Box bar) {
  view::draw_plate(pen.painter(), bar, colours::panel.mid);
  pen.painter().fill({bar.left, bar.top, bar.width * std::min(spent, budget) / std::max(budget, 1), bar.height},
                     spent > budget ? colours::red.mid : green.mid);
  pen.write(fmt::format("{} of {}", spent, budget),
            {bar.left + bar.width / 2, bar.top + (bar.height - view::Font::height) / 2}, bar.width,
            central({.outline = true}));
}

}  // namespace toepoke::widgets
