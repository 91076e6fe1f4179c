#include "widgets/podium.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "view/badges.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/festivities.hpp"

namespace toepoke::widgets {

using namespace menu;
using Pose = view::Portraits::Pose;

namespace {

constexpr int floor_top = 312;
constexpr int step_width = 196;
constexpr Tick between_arrivals = 30;
constexpr Ramp bronze{view::rgb(0x804432), view::rgb(0xc47c44), view::rgb(0xe8b078)};

void draw_step(Pen& pen, const PodiumStep& step, int x, bool filled, Tick age) {
  const int top = floor_top - 160 + 30 * step.place;
  const Box block{x - step_width / 2, top, step_width, floor_top - top};
  const Ramp medal = std::array{colours::gold, colours::steel, bronze}.at(step.place - 1);
  view::draw_raised_plate(pen.painter(), block, colours::panel);
  view::draw_raised_plate(pen.painter(), {block.left, top, step_width, 5}, medal);
  pen.write(std::to_string(step.place), {block.left + 26, top + 12}, 40,
            central({.colour = medal.light, .lower = medal.mid}, 4));
  if (!filled) return;
  pen.write(step.figure, {block.left + 26, top + 46}, 50, central(plain));

  const auto count = static_cast<int>(step.people.size());
  const int lines = (block.height - 8) / (person_height - 1);
  const int named = count > lines ? lines - 1 : count;
  const int zoom = count > 3 ? 2 : 3;
  const int pitch = std::min(19 * zoom, step_width / count);
  for (int place = 0; place < count; ++place) {
    const Likeness& person = step.people[place];
    const bool leaps = (age / beat + place) % 2 == 1;
    const Pose joy = leaps ? Pose::Leaping : Pose::Cheering;
    draw_figure(pen, person, step.place == 1 ? joy : Pose::Standing, {x + pitch * (2 * place + 1 - count) / 2, top},
                zoom);
    const Pixel line{block.left + 54, top + 15 + place * (person_height - 1)};
    if (place < named) draw_person(pen, person, line, {.outline = true});
    if (place == named) pen.write(fmt::format("and {} more", count - named), line + Pixel{20, -3}, person_width, plain);
  }
}

}  // namespace

Tick filled_at(std::span<const PodiumStep> steps) { return (static_cast<int>(steps.size()) - 1) * between_arrivals; }

void draw_podium(Pen& pen, std::span<const PodiumStep> steps, Tick age) {
  draw_searchlights(pen.painter(), age);
  pen.painter().fill({0, floor_top - 30, view::screen_width, view::screen_height}, view::rgb(0x2c7c3c));
  const auto count = static_cast<int>(steps.size());
  for (int step = 0; step < count; ++step) {
    const int x = middle + std::array{0, -1, 1}.at(step) * (step_width + 4);
    draw_step(pen, steps[step], x, age >= (count - 1 - step) * between_arrivals, age);
  }
  const Ramp winners = colours::of_marker(steps.front().people.front().who.marker);
  draw_confetti(pen.painter(), winners.mid, winners.light, age - filled_at(steps));
}

void draw_awards(Pen& pen, std::span<const AwardCard> awards) {
  constexpr int width = 302;
  constexpr int pitch = 45;
  const int rows = (static_cast<int>(awards.size()) + 1) / 2;
  for (int place = 0; const AwardCard& award : awards) {
    const Box card{middle + (place % 2 == 0 ? -width - 3 : 3),
                   body.top + 14 + (body.height - rows * pitch) / 2 + place / 2 * pitch, width, pitch - 4};
    const int text_x = card.left + 34;
    pen.panel(card);
    draw_figure(pen, award.winner, place % 2 == pen.bob() ? Pose::Cheering : Pose::Leaping,
                {card.left + 17, card.top + 36}, 1);
    pen.write(award.title, {text_x, card.top + 9}, 130, aligned(heading, Align::Left));
    const std::string name = award.winner.who.title();
    const int right = view::right_of(card) - 7;
    pen.write(name, {right, card.top + 9}, person_width, aligned({.outline = true}, Align::Right));
    view::draw_badge(pen.painter(), pen.font(), award.winner.who, {right - pen.width(name) - 13, card.top + 12});
    pen.write(award.citation, {text_x, card.top + 25}, right - text_x, plain);
    ++place;
  }
}

}  // namespace toepoke::widgets
