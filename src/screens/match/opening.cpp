#include "screens/match/opening.hpp"

#include "view/hud/parts.hpp"
#include "view/stadium/ground_name.hpp"
#include "widgets/opening_captions.hpp"

namespace toepoke::screens {
namespace {

using widgets::Pen;

constexpr Tick pan_lasts = 140;
constexpr Tick walk_out_lasts = 160;
constexpr Tick line_up_lasts = 130;
constexpr Tick short_line_up_lasts = 90;
constexpr Tick toss_lasts = 150;

void draw_opening_line(Pen& pen, const Occasion& it) {
  view::draw_commentary(pen.painter(), pen.font(), it.commentary, view::screen_height - view::footer_height, it.large);
}

Interlude pan(const Occasion& it) {
  const auto staging = [it](double age) {
    return story::pan_over_the_ground(it.setup, it.kick_off, it.calm ? 1 : age / pan_lasts, age);
  };
  const std::string billing = (it.setup.is_final ? "The final, at " : "") + view::ground_name(it.setup);
  const auto captions = [&view = it.view, billing](Pen& pen, double) {
    widgets::draw_billing(pen, view.teams(), billing);
  };
  return {pan_lasts, staging, captions, audio::Sound::WalkOut};
}

Interlude walk_out(const Occasion& it) {
  return {walk_out_lasts, [it](double age) { return story::walk_out(it.setup, it.kick_off, age); },
          [it](Pen& pen, double) { draw_opening_line(pen, it); }};
}

Interlude line_up(const Occasion& it, Side side, Tick lasts, bool with_commentary) {
  const auto staging = [it, side](double age) { return story::line_up(it.setup, it.kick_off, side, age); };
  const auto captions = [=](Pen& pen, double age) {
    widgets::draw_line_up(pen, it.view, staging(age), side);
    widgets::draw_people_on(pen, side, it.kick_off);
    if (with_commentary) draw_opening_line(pen, it);
  };
  return {lasts, staging, captions, audio::Sound::LineUp};
}

Interlude toss(const Occasion& it) {
  return {toss_lasts, [it](double age) { return story::toss(it.setup, it.kick_off, it.wins_the_toss, age); },
          [it](Pen& pen, double age) { widgets::draw_toss(pen, it.view, it.wins_the_toss, age); }, audio::Sound::Toss};
}

}  // namespace

std::vector<Interlude> scenes_of(Opening opening, const Occasion& occasion) {
  switch (opening) {
    case Opening::None: return {};
    case Opening::LineUps:
      return {line_up(occasion, Side::Home, short_line_up_lasts, true),
              line_up(occasion, Side::Away, short_line_up_lasts, true)};
    case Opening::Full: break;
  }
  return {pan(occasion), walk_out(occasion), line_up(occasion, Side::Home, line_up_lasts, false),
          line_up(occasion, Side::Away, line_up_lasts, false), toss(occasion)};
}

}  // namespace toepoke::screens
