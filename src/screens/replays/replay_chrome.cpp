#include "screens/replays/replay_chrome.hpp"

#include <fmt/format.h>

#include "view/paint/shapes.hpp"
#include "view/times.hpp"

namespace toepoke::screens {
namespace {

constexpr int letterbox_height = 24;
constexpr int label_room = 84;

constexpr int strip_top = view::screen_height - 34;
constexpr int strip_height = 16;
constexpr int trough_left = label_room + menu::padding;
constexpr int trough_width = view::screen_width - 2 * trough_left;
constexpr int trough_middle = strip_top + 10;

Pixel along_the_trough(double share) { return {trough_left + view::whole(share * trough_width), trough_middle}; }

void draw_strip(Pen& pen, std::string_view left, double share, std::string_view right) {
  const Box trough{trough_left, trough_middle - 2, trough_width, 4};
  const int top = trough.top - 2;
  pen.painter().fill({0, strip_top, view::screen_width, strip_height}, {colours::ink, 215});
  pen.write(left, {trough.left - menu::padding, top}, label_room, menu::aligned(menu::heading, view::Align::Right));
  pen.write(right, {view::right_of(trough) + menu::padding, top}, label_room);
  pen.painter().fill(trough, colours::panel.light);
  pen.painter().fill({trough.left, trough.top, along_the_trough(share).x - trough.left, trough.height},
                     colours::gold.mid);
}

}  // namespace

void draw_replay_badge(Pen& pen, std::string_view word) {
  constexpr int scale = 2;
  constexpr int light = 8;
  const int width = scale * pen.width(word) + light + 3 * menu::padding - 4;
  const Box plate{view::screen_width - width - 5, 3, width, letterbox_height - 6};
  view::draw_plate(pen.painter(), plate, colours::ink);
  view::draw_ellipse(pen.painter(), {plate.left + 6, plate.top + 5, light, light},
                     pen.blink() ? colours::red.mid : colours::panel.mid);
  pen.write(word, {view::right_of(plate) - 6, plate.top + 2}, width,
            menu::aligned(menu::heading, view::Align::Right, scale));
}

void draw_letterbox(Pen& pen, std::string_view caption) {
  constexpr int room = view::screen_width * 3 / 4;
  pen.painter().fill({0, 0, view::screen_width, letterbox_height}, colours::ink);
  const int scale = 2 * pen.width(caption) <= room ? 2 : 1;
  pen.write(caption, {menu::padding, (letterbox_height - scale * view::Font::height) / 2}, room,
            menu::aligned(menu::plain, view::Align::Left, scale));
}

void draw_wipe(Pen& pen, Tick age) {
  constexpr Tick lasts = 20;
  constexpr int row = 8;
  constexpr int edge = 36;
  if (age >= lasts) return;
  const int slant = view::screen_height / 2;
  const int front = view::whole(mix(-slant - 2 * edge, view::screen_width, smooth_ramp(age, -lasts / 2.0, lasts)));
  for (int y = 0; y < view::screen_height; y += row) {
    const int x = front + slant - y / 2;
    pen.painter().fill({x, y, edge, row}, colours::gold.mid);
    pen.painter().fill({x + edge, y, edge, row}, colours::orange.mid);
    pen.painter().fill({x + 2 * edge, y, view::screen_width + slant, row}, colours::panel.dark);
  }
}

void draw_timeline(Pen& pen, replay::Stretch whole_replay, double place, std::span<const replay::Moment> moments,
                   std::string_view state) {
  const auto [from, to] = whole_replay;
  const std::string time =
      view::minutes_and_seconds(view::whole(place) - from) + " / " + view::minutes_and_seconds(to - from);
  draw_strip(pen, state, ramp(place, from, to), time);
  for (const replay::Moment& moment : moments) {
    const Pixel at = along_the_trough(ramp(moment.climax, from, to));
    if (moment.kind == replay::MomentKind::Goal) {
      pen.icon(widgets::Icon::Ball, at, menu::white);
    } else {
      pen.painter().fill(view::centred(at, {1, 8}),
                         moment.kind == replay::MomentKind::SendingOff ? colours::red.mid : colours::white);
    }
  }
  const Pixel head = along_the_trough(ramp(place, from, to));
  view::draw_raised_plate(pen.painter(), view::centred(head, {4, 12}), colours::orange);
}

void draw_progress(Pen& pen, std::string_view task, double done) {
  draw_strip(pen, task, done, fmt::format("{}%", view::whole(100 * done)));
}

}  // namespace toepoke::screens
