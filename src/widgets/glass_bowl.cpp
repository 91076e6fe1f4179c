#include "widgets/glass_bowl.hpp"

#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int bowl_radius = 52;
constexpr int ball_size = 13;
constexpr std::array heap{3, 6, 7, 6, 7, 3};  // balls in each row, from the bottom

void draw_stand(Painter& painter, Pixel top) {
  view::draw_raised_plate(painter, {top.x - 18, top.y - 4, 36, 14}, colours::gold);
  view::draw_raised_plate(painter, {top.x - 40, top.y + 10, 80, 12}, colours::panel);
}

// Each row fills from its middle, and the higher a ball lies the more room it has to jump.
void draw_heap(Painter& painter, Pixel centre, int balls, Tick age) {
  int number = 0;
  for (int row = 0; row < std::ssize(heap); ++row) {
    const int across = heap.at(row);
    for (int place = 0; place < across && number < balls; ++place, ++number) {
      const int column = (across - 1) / 2 + (place + 1) / 2 * (place % 2 == 1 ? 1 : -1);
      const double jump = std::abs(std::sin(age * 0.13 + number * 2.4)) * (4 + 2 * row);
      const Pixel rest{(2 * column - across + 1) * (ball_size - 1) / 2, bowl_radius - 12 - row * (ball_size - 2)};
      draw_lottery_ball(painter, centre + rest - Pixel{0, view::whole(jump)}, number);
    }
  }
}

}  // namespace

void draw_lottery_ball(Painter& painter, Pixel centre, int number) {
  constexpr std::array paints{colours::red, white, colours::gold, blue, green};
  const Ramp& paint = paints.at(number % paints.size());
  const Box ball = view::centred(centre, {ball_size, ball_size});
  view::draw_ellipse(painter, ball, colours::ink);
  view::draw_ellipse(painter, view::grown(ball, -1), paint.dark);
  view::draw_ellipse(painter, {ball.left + 1, ball.top + 1, ball_size - 3, ball_size - 4}, paint.mid);
  painter.fill({ball.left + 3, ball.top + 3, 3, 2}, paint.light);
}

void draw_glass_bowl(Painter& painter, Pixel centre, int balls, Tick age) {
  const Box glass = view::centred(centre, {2 * bowl_radius, 2 * bowl_radius});
  const Box mouth = view::centred({centre.x, glass.top + 5}, {50, 13});
  draw_stand(painter, {centre.x, view::bottom_of(glass)});
  view::draw_ellipse(painter, view::grown(glass, 1), colours::ink);
  view::draw_ellipse(painter, glass, colours::panel.mid);
  view::draw_ellipse(painter, {glass.left + 4, glass.top + 2, glass.width - 16, glass.height - 16}, {blue.light, 36});
  draw_heap(painter, centre, balls, age);
  view::draw_ring(painter, glass, {2, 2}, blue.light);
  view::draw_ellipse(painter, {glass.left + 16, glass.top + 22, 9, 16}, {colours::white, 170});
  view::draw_ellipse(painter, {glass.left + 12, glass.top + 42, 5, 5}, {colours::white, 170});
  view::draw_ellipse(painter, view::grown(mouth, 1), colours::ink);
  view::draw_ring(painter, mouth, {3, 2}, colours::steel.light);
}

}  // namespace toepoke::widgets
