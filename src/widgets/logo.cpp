#include "widgets/logo.hpp"

#include "core/trig.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {
namespace {

constexpr int scale = 8;
constexpr int letter_height = view::Font::height * scale;
constexpr int depth = 7;
constexpr int ball_size = 60;

// Leans whatever is painted on it to the right, and colours it in bands from top to bottom.
class Italic final : public Painter {
 public:
  Italic(Painter& under, Pixel origin, std::span<const Colour> bands) : under_{under}, origin_{origin}, bands_{bands} {}

  void fill(Box box, view::Paint /*paint*/) override {
    constexpr int rise = 4;  // pixels up for each one across
    for (int y = box.top; y < view::bottom_of(box); y += rise) {
      under_.fill({origin_ + Pixel{box.left + (letter_height / 2 - y) / rise, y}, {box.width, rise}},
                  bands_[y * bands_.size() / letter_height]);
    }
  }

 private:
  Painter& under_;
  Pixel origin_;
  std::span<const Colour> bands_;
};

void draw_letters(Painter& painter, const view::Font& font, std::string_view letters, Pixel at, Align align) {
  using namespace colours;
  constexpr std::array face{white, gold.light, gold.light, gold.mid, gold.mid, orange.light, orange.mid};
  const auto layer = [&](Painter& on, int down, std::span<const Colour> bands) {
    Italic italic{on, at + Pixel{down / 3, down}, bands};
    font.draw(italic, letters, {}, {.align = align, .scale = scale});
  };
  view::outlined(painter, ink, [&](Painter& inked) {
    view::outlined(inked, ink, [&](Painter& on) {
      for (const int down : {depth, depth / 2}) layer(on, down, std::array{red.dark});
    });
  });
  view::outlined(painter, ink, [&](Painter& on) { layer(on, 0, face); });
}

// A patch in the middle and five round the rim, turned by `angle`.
bool is_on_a_patch(Vec2 point, double angle) {
  const auto in_pentagon = [](Vec2 from_centre, double facing) {
    for (int side = 0; side < 5; ++side) {
      if (dot(from_centre, direction_at(facing + side * 2 * pi / 5)) > 0.27) return false;
    }
    return true;
  };
  const double sector = 2 * pi / 5;
  const double towards = angle + (std::floor((angle_of(point) - angle) / sector) + 0.5) * sector;
  return in_pentagon(point, angle) || in_pentagon(point - direction_at(towards) * 0.98, towards);
}

// In pixels of twice the size, to suit the letters.
void draw_ball(Painter& painter, Pixel centre, double angle) {
  constexpr int radius = ball_size / 2;
  view::draw_ellipse(painter, view::centred(centre, {ball_size + 4, ball_size + 4}), colours::ink);
  for (int y = -radius; y < radius; y += 2) {
    for (int x = -radius; x < radius; x += 2) {
      const Vec2 point = view::exact({x + 1, y + 1}) / radius;
      if (length(point) > 1) continue;
      const bool shaded = distance(point, {-0.22, -0.26}) > 1;
      const Colour leather = shaded ? colours::steel.dark : colours::white;
      const Colour patch = shaded ? colours::panel.dark : colours::panel.mid;
      painter.fill({centre + Pixel{x, y}, {2, 2}}, is_on_a_patch(point, angle) ? patch : leather);
    }
  }
}

}  // namespace

void draw_logo(Pen& pen, int top) {
  constexpr int clearance = 3;
  const int ball_x = menu::middle + (pen.width("TOEP") - pen.width("KE")) * scale / 2;
  const int bounce = view::whole(7 * std::abs(std::sin(to_seconds(pen.now()) * 3)));
  draw_letters(pen.painter(), pen.font(), "TOEP", {ball_x - ball_size / 2 - clearance, top}, Align::Right);
  draw_letters(pen.painter(), pen.font(), "KE", {ball_x + ball_size / 2 + 2 * clearance, top}, Align::Left);
  draw_ball(pen.painter(), {ball_x, top + letter_height / 2 + 5 - bounce}, to_seconds(pen.now()));
}

}  // namespace toepoke::widgets
