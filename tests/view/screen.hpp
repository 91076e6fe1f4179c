// A real canvas with a view of a match, for tests that look at pixels.
#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "support/process.hpp"
#include "view/fixture.hpp"
#include "view/match_view.hpp"
#include "view/paint/painter.hpp"
#include "view/projection.hpp"

namespace toepoke::testing {

// A base class, because the display has to exist before any member that uses it.
struct WithDisplay {
  WithDisplay() { use_virtual_display(); }
};

struct Screen : WithDisplay, Fixture {
  explicit Screen(const catalogue::MatchOptions& options = {}) : setup{catalogue::load_setup(options).match} {
    REQUIRE(canvas.create(view::screen_width, view::screen_height));
  }

  sf::Image photograph() {
    canvas.display();
    return canvas.getTexture().copyToImage();
  }

  sf::Image show(const Snapshot& now, double blend = 1) {
    view.watch(now);
    view.draw(canvas, blend);
    return photograph();
  }

  sf::RenderTexture canvas;
  MatchSetup setup;
  view::MatchView view{setup};
};

struct Classic : Screen {
  Classic() : Screen{{.mode = "classic"}} {}
};

inline view::Box around(const view::MatchView& view, Vec3 point, view::Pixel size) {
  return view::centred(view::Pixel{view.on_screen(point)}, size);
}

inline Snapshot played_on(view::MatchView& view, Snapshot now, Tick ticks) {
  for (; ticks > 0; --ticks, now = moved_on(now)) view.watch(now);
  return now;
}

inline view::Box whole_screen() { return {0, 0, view::screen_width, view::screen_height}; }

template <std::predicate<int, int> Test>
int count_pixels(view::Box area, const Test& test) {
  int count = 0;
  for (int y = area.top; y < view::bottom_of(area); ++y) {
    for (int x = area.left; x < view::right_of(area); ++x) count += test(x, y) ? 1 : 0;
  }
  return count;
}

inline int pixels_of(Colour colour, const sf::Image& image, view::Box area) {
  const sf::Color wanted{colour.red, colour.green, colour.blue};
  return count_pixels(area, [&](int x, int y) { return image.getPixel(x, y) == wanted; });
}

inline int differences(const sf::Image& a, const sf::Image& b, view::Box area = whole_screen()) {
  return count_pixels(area, [&](int x, int y) { return a.getPixel(x, y) != b.getPixel(x, y); });
}

}  // namespace toepoke::testing
