#include "screens/match/freeze.hpp"

#include "core/scalar.hpp"
#include "view/names.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {

void draw_freeze(widgets::Pen& pen, const SeenStrike& strike, double age, bool calm) {
  using namespace widgets::menu;
  constexpr int fades_in = 6;
  const view::Box screen{0, 0, view::screen_width, view::screen_height};
  if (!calm) pen.painter().fill(screen, {view::colours::white, view::whole(150 * ramp(age, fades_in, 0))});
  view::draw_border(pen.painter(), screen, 4, view::colours::gold.mid);
  pen.write(view::speed_in_words(strike.speed), {middle, 52}, body.width, central(heading, 4));
}

}  // namespace toepoke::screens
