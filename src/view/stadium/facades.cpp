#include "view/stadium/facades.hpp"

#include "view/paint/shapes.hpp"
#include "view/stadium/lighting.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/town.hpp"

namespace toepoke::view {
namespace {

using assets::Stands;

constexpr int balcony_height = 13;
constexpr Ramp canvas{rgb(0xa9b4d6), rgb(0xdce2f0), rgb(0xffffff)};
constexpr Ramp sea{rgb(0x1c4878), rgb(0x28649c), rgb(0x6ca4d0)};

// The camera usually shows 57 px above the boards, so whatever tells a stadium from the rest starts lower than that.
class Builder {
 public:
  Builder(Painter& painter, Painter& lights, const Setting& setting)
      : painter_{painter}, lights_{lights}, setting_{setting}, walls_{setting.stadium.walls} {}

  Facade build() {
    switch (setting_.stadium.stands) {
      case Stands::Shed: build_shed(); break;
      case Stands::Bowl: build_bowl(); break;
      case Stands::Sails: build_sails(); break;
      case Stands::Arches: build_arches(); break;
      case Stands::Boxes: build_boxes(); break;
      case Stands::Tiers: build_tiers(); break;
      case Stands::Park: break;
    }
    return {built_, signs_};
  }

 private:
  // Right across the picture, from `foot` px above the boards.
  Box storey(int foot, int height) {
    const StadiumLayout& layout = setting_.layout;
    return built_.emplace_back(layout.painted.left, far_rail(layout) - foot - height, layout.painted.width, height);
  }

  Box all_above(int foot) {
    return storey(foot, std::max(far_rail(setting_.layout) - foot - setting_.layout.painted.top, 1));
  }

  // The middles of bays of that width, one of which is on the halfway line.
  [[nodiscard]] std::vector<int> bays(int width) const {
    std::vector<int> middles;
    const int last = right_of(setting_.layout.painted) / width + 1;
    for (int bay = -last; bay <= last; ++bay) middles.push_back(bay * width);
    return middles;
  }

  // At a final, the cup stands there.
  void hang_name(int y) {
    if (setting_.is_final) return;
    const std::string& name = setting_.stadium.name_at(Venue::Stadium);
    paint_sign(lights_, setting_.art.font, name, {0, y});
    built_.push_back(signs_.emplace_back(paint_sign(painter_, setting_.art.font, name, {0, y})));
  }

  void hang_lamp(Pixel middle) {
    draw_plate(painter_, centred(middle, {22, 5}), colours::steel.dark);
    paint_glare(lights_, middle, 30, colours::white);
    lights_.fill(centred(middle, {22, 5}), colours::white);
  }

  void plant_outskirts(int foot) {
    const Box beyond = all_above(foot);
    painter_.fill(beyond, setting_.conditions.grass.front());
    paint_skyline(painter_, lights_, setting_, bottom_of(beyond));
  }

  // The front of an upper tier, with a banner for each block and lamps between them.
  void build_balcony(Box balcony) {
    const Font& font = setting_.art.font;
    const int y = balcony.top + balcony.height / 2;
    painter_.fill({balcony.left, bottom_of(balcony), balcony.width, 8}, colours::shadow);
    draw_raised_plate(painter_, balcony, walls_);
    for (const int x : bays(block_width)) {
      const Pixel middle{x + block_width / 2, y};
      const Team& team = setting_.teams[side_followed_at(middle, setting_.layout)];
      const std::string name = font.fitted(team.name, block_width / 3);
      const Box banner = signs_.emplace_back(centred(middle, {font.width(name) + 16, balcony.height - 2}));
      draw_raised_plate(painter_, banner, team.kit.shirt);
      font.draw(painter_, name, middle - Pixel{0, 3}, {.align = Align::Centre, .outline = true});
      if (x != 0) hang_lamp({x, y});
    }
  }

  // A tin roof on posts, with a gable over the tunnel.
  void build_shed() {
    plant_outskirts(62);
    const Box roof = storey(33, 29);
    const Ramp& paint = setting_.stadium.seats[0];
    const Colour tin = topped(colours::concrete.light, setting_.conditions);
    for (const int x : bays(block_width / 2)) {
      draw_plate(painter_, built_.emplace_back(x - 1, bottom_of(roof), 2, 33), colours::steel.dark);
    }
    draw_plate(painter_, roof, tin);
    for (int x = roof.left; x < right_of(roof); x += 4) {
      painter_.fill({x, roof.top, 1, roof.height}, {colours::concrete.dark, 110});
      if (random_.chance(0.12)) painter_.fill({x + 1, roof.top + random_.below(16), 7, 9}, {walls_.mid, 130});
      painter_.fill({x, bottom_of(roof) - 4, 3, 6}, canvas.mid);
    }
    draw_raised_plate(painter_, {roof.left, bottom_of(roof) - 6, roof.width, 4}, paint);
    const double eaves = bottom_of(roof) - 2;
    for (const auto& [inset, colour] : {std::pair{0.0, colours::ink}, {1.0, canvas.mid}, {3.0, paint.mid}}) {
      const double reach = 84 - 3 * inset;
      draw_polygon(painter_, {{-reach, eaves - inset / 2}, {0, eaves - 34 + inset}, {reach, eaves - inset / 2}},
                   colour);
    }
    hang_name(bottom_of(roof) - 7);
    const Pixel clock{0, bottom_of(roof) - 21};
    draw_ellipse(painter_, centred(clock, {11, 11}), colours::ink);
    draw_ellipse(painter_, centred(clock, {9, 9}), colours::white);
    for (const Pixel hand : {Pixel{0, -3}, {2, 0}}) draw_line(painter_, clock, clock + hand, colours::ink);
  }

  // One open sweep of seats, with a gangway that the exits open on to.
  void build_bowl() {
    plant_outskirts(112);
    draw_raised_plate(painter_, storey(104, 8), walls_);
    const Box gangway = storey(34, 5);
    draw_raised_plate(painter_, gangway, walls_);
    for (const int x : bays(block_width / 2)) {
      const Box exit = built_.emplace_back(x - 13, gangway.top - 14, 26, 14);
      draw_raised_plate(painter_, exit, walls_);
      painter_.fill({exit.left + 4, exit.top + 4, exit.width - 8, exit.height - 4}, colours::ink);
      lights_.fill({exit.left + 5, exit.top + 5, exit.width - 10, exit.height - 5}, colours::gold.dark);
      if (wrapped(x, block_width) != 0) paint_lamp(painter_, lights_, {x, gangway.top - 66}, 34, {25, 13});
    }
    hang_name(gangway.top - 6);
  }

  // Peaks of canvas, and the harbour behind them.
  void build_sails() {
    constexpr int bay = block_width / 4;
    const Box harbour = all_above(34);
    const int hem = bottom_of(harbour);
    painter_.fill(harbour, sea.mid);
    for (int wave = harbour.width * harbour.height / 400; wave > 0; --wave) {
      painter_.fill({somewhere_in(harbour, random_), {4 + wave % 5, 1}}, wave % 3 == 0 ? sea.light : sea.dark);
    }
    for (const int x : bays(3 * bay)) moor_boat({x + bay / 2, hem - 56 - random_.below(50)});
    for (const int x : bays(bay)) {
      outlined(painter_, colours::ink, [&](Painter& on) {
        on.fill({x, hem - 36, 1, 12}, colours::steel.dark);
        on.fill({x + 1, hem - 36, 6, 3}, setting_.stadium.seats[0].mid);
        for (int across = -bay / 2; across < bay / 2; ++across) {
          const double out = std::abs(across + 0.5) * 2 / bay;
          const int top = hem - 8 - whole(19 * squared(1 - out));
          const int bottom = hem - 3 + whole(4 * squared(out));
          const Colour sunny_side = across < -bay / 6 ? canvas.light : canvas.mid;
          on.fill({x + across, top, 1, bottom - top}, across < bay / 8 ? sunny_side : canvas.dark);
          on.fill({x + across, bottom - 2, 1, 2}, setting_.stadium.seats[0].mid);
        }
      });
      paint_glare(lights_, {x, hem - 10}, 22, colours::teal.light);
    }
    hang_name(hem - 6);
  }

  void moor_boat(Pixel keel) {
    const Vec2 at = exact(keel);
    const Ramp& hull = one_of(setting_.art.palette.cloth.all(), random_);
    outlined(painter_, colours::ink, [&](Painter& on) {
      draw_polygon(on, {at + Vec2{-14, -5}, at + Vec2{16, -5}, at + Vec2{10, 0}, at + Vec2{-11, 0}}, hull.mid);
      draw_polygon(on, {at + Vec2{0, -28}, at + Vec2{0, -7}, at + Vec2{-12, -7}}, canvas.light);
      draw_polygon(on, {at + Vec2{2, -24}, at + Vec2{12, -7}, at + Vec2{2, -7}}, canvas.dark);
    });
  }

  // Two storeys of old stone.
  void build_arches() {
    constexpr int bay = block_width / 8;
    plant_outskirts(84);
    for (const int foot : {58, 29}) {
      const Box wall = storey(foot, 28);
      paint_bricks(painter_, wall, walls_, random_);
      draw_raised_plate(painter_, {wall.left, wall.top, wall.width, 3},
                        {walls_.dark, topped(walls_.light, setting_.conditions), walls_.light});
      for (const int x : bays(bay)) {
        const Box opening{x - 8, wall.top + 8, 16, 20};
        paint_arch(painter_, {opening.left - 2, opening.top - 2, opening.width + 4, opening.height + 2}, walls_.light);
        paint_arch(painter_, opening, mix(walls_.dark, colours::ink, 0.75));
        paint_arch(lights_, opening, {colours::orange.mid, 150});
      }
    }
    hang_name(far_rail(setting_.layout) - 36);
  }

  static void paint_arch(Painter& painter, Box arch, Paint paint) {
    const double radius = arch.width / 2.0;
    for (int y = 0; y < arch.height; ++y) {
      const int inset = whole(radius - std::sqrt(squared(radius) - squared(at_least(radius - y - 0.5, 0))));
      painter.fill({arch.left + inset, arch.top + y, arch.width - 2 * inset, 1}, paint);
    }
  }

  // A row of glass boxes between two tiers.
  void build_boxes() {
    constexpr int bay = block_width / 8;
    const Box boxes = storey(29, 17);
    draw_raised_plate(painter_, boxes, walls_);
    for (const int x : bays(bay)) paint_window(painter_, lights_, {x - 12, boxes.top + 3, 24, 10}, random_);
    for (Painter* const on : {&painter_, &lights_}) {
      on->fill({boxes.left, bottom_of(boxes) - 2, boxes.width, 1}, setting_.stadium.seats[0].light);
    }
    build_balcony(storey(46, balcony_height));
    hang_name(boxes.top + 8);
  }

  void build_tiers() {
    build_balcony(storey(104, balcony_height));
    const Box balcony = storey(38, balcony_height);
    build_balcony(balcony);
    hang_name(balcony.top + balcony.height / 2);
  }

  Painter& painter_;
  Painter& lights_;
  const Setting& setting_;
  const Ramp& walls_;
  Random random_;
  std::vector<Box> built_;
  std::vector<Box> signs_;
};

}  // namespace

Facade paint_facade(Painter& painter, Painter& lights, const Setting& setting) {
  return Builder{painter, lights, setting}.build();
}

}  // namespace toepoke::view
