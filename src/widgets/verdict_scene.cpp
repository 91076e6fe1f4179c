#include "widgets/verdict_scene.hpp"

#include <fmt/format.h>

#include "view/flags.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/cup_words.hpp"
#include "widgets/festivities.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int grass_top = 186;
constexpr int feet = 232;
constexpr Area ladder{36, 256, view::screen_width - 72, 52};
constexpr Colour dusk = view::rgb(0x141830);

constexpr Tick words_land_at = 14;
constexpr Tick climb_begins = 30;
constexpr Tick climb_ends = 80;

// One floodlight is still on.
void draw_empty_ground(Painter& painter) {
  constexpr int band = 24;
  painter.fill({0, 0, view::screen_width, grass_top}, dusk);
  for (int top = grass_top - 4 * band; top < grass_top; top += band) {
    painter.fill({0, top, view::screen_width, grass_top - top}, {colours::concrete.dark, 50});
  }
  draw_grass(painter, grass_top);
  painter.fill({0, grass_top, view::screen_width, view::screen_height}, {dusk, 170});
  const Box pool = view::centred({middle, feet - 6}, {540, 52});
  view::draw_polygon(painter, {{middle - 30, 0}, {middle + 30, 0}, {middle + 270, feet - 6}, {middle - 270, feet - 6}},
                     {colours::steel.mid, 16});
  view::draw_ellipse(painter, pool, {green.light, 36});
}

void draw_drizzle(Painter& painter, Tick age) {
  constexpr int drops = 110;
  Random random{1};
  for (int drop = 0; drop < drops; ++drop) {
    const Pixel start = view::somewhere_in({0, 0, view::screen_width, view::screen_height}, random);
    const int fallen = age * (4 + drop % 3);
    const Pixel at{view::wrapped(start.x - fallen / 4, view::screen_width), (start.y + fallen) % view::screen_height};
    view::draw_line(painter, at, at + Pixel{-1, 5}, {colours::steel.dark, 110});
  }
}

}  // namespace

VerdictScene::VerdictScene(const saves::Campaign& campaign, const Verdict& verdict)
    : campaign_{campaign}, verdict_{verdict}, photo_{{entrant().team, entrant().team}} {}

void VerdictScene::draw(Pen& pen, std::optional<Tick> age) const {
  const Tick shown = age.value_or(0);
  const Kit& kit = entrant().team.kit;
  if (verdict_.through) {
    draw_searchlights(pen.painter(), shown);
    draw_flags(pen.painter(), {entrant().file.flag, entrant().file.flag}, {36, 84}, 4, shown);
    draw_grass(pen.painter(), grass_top);
  } else {
    draw_empty_ground(pen.painter());
  }
  photo_.draw(pen, {{middle, feet}, verdict_.through ? ClipUse::Celebrate : ClipUse::Dejected}, shown);
  if (age && verdict_.through) draw_confetti(pen.painter(), kit.shirt.light, kit.trim.mid, shown);
  if (age && !verdict_.through) draw_drizzle(pen.painter(), shown);
  draw_words(pen, smooth_ramp(age.value_or(words_land_at), 0, words_land_at));
  draw_ladder(pen, verdict_.through ? smooth_ramp(age.value_or(climb_ends), climb_begins, climb_ends) : 0);
  pen.caption(what_next());
}

bool VerdictScene::lost_the_final() const { return verdict_.round + 1 == campaign_.competition.rounds(); }

std::string VerdictScene::stage() const {
  const Competition& competition = campaign_.competition;
  if (!verdict_.through && !verdict_.fixture) return "in the groups";
  const int round = verdict_.round + (verdict_.through ? 1 : 0);
  const bool is_final = round + 1 == competition.rounds();
  return fmt::format("{} the {}", verdict_.through ? "to" : "in", is_final ? "final" : round_name(competition, round));
}

std::string VerdictScene::how() const {
  if (!verdict_.fixture) {
    const GroupFinish finish = group_finish_of(campaign_.competition, verdict_.team);
    return fmt::format("{} in {}, with {} point{}", place_name(finish.place), group_name(finish.group), finish.points,
                       finish.points == 1 ? "" : "s");
  }
  const Fixture& tie = campaign_.fixture(*verdict_.fixture);
  const Side side = tie.side_of(verdict_.team);
  return fmt::format("{} against {}", result_for(side, *tie.result),
                     campaign_.entrants[tie.team[other(side)]].team.name);
}

std::string VerdictScene::what_next() const {
  const std::optional<int> next = tie_of(campaign_.competition, verdict_.team, verdict_.round + 1);
  if (!next) return "";
  const Fixture& tie = campaign_.fixture(*next);
  const int rivals = tie.team[other(tie.side_of(verdict_.team))];
  return rivals == no_team ? "" : "Next: " + campaign_.entrants[rivals].team.name;
}

// The headline drops in from above the screen.
void VerdictScene::draw_words(Pen& pen, double arrived) const {
  constexpr int scale = 6;
  constexpr TextStyle cold{.colour = colours::steel.mid, .lower = colours::concrete.light};
  const char* const out = lost_the_final() ? "Runners-up" : "Knocked out";
  const int top = view::whole(mix(-scale * view::Font::height, 18, arrived));
  pen.write(verdict_.through ? "Through!" : out, {middle, top}, view::screen_width,
            central(verdict_.through ? heading : cold, scale));
  pen.write(lost_the_final() ? "Beaten in the final" : stage(), {middle, 70}, view::screen_width, central(plain, 2));
  pen.nameplate(entrant().team.name, view::centred({middle, 110}, {260, 24}), entrant().team.kit.shirt);
  if (!entrant().owners.empty()) {
    pen.write(whose(entrant()), {middle, 128}, body.width,
              {.colour = colours::gold.light, .align = Align::Centre, .outline = true});
  }
  pen.write(how(), {middle, 141}, body.width, {.align = Align::Centre, .outline = true});
}

// A rung for each stage, and the trophy at the end. The groups are one stage.
void VerdictScene::draw_ladder(Pen& pen, double climbed) const {
  const Competition& competition = campaign_.competition;
  const int first = std::max(competition.group_rounds() - 1, 0);
  const int rungs = competition.rounds() - first;
  const int pitch = (ladder.width - 90) / rungs;
  const Pixel start{ladder.left + 56, ladder.top + 26};
  const int reached = view::whole((verdict_.round - first + climbed) * pitch);
  pen.panel(ladder);
  view::draw_plate(pen.painter(), {start.x, start.y - 1, rungs * pitch, 3}, colours::panel.light);
  pen.painter().fill({start.x, start.y - 1, reached, 3}, colours::gold.mid);
  for (int rung = 0; rung < rungs; ++rung) {
    const Pixel at = start + Pixel{rung * pitch, 0};
    const bool done = rung * pitch <= reached;
    view::draw_raised_plate(pen.painter(), view::centred(at, {7, 7}), done ? colours::gold : colours::panel);
    pen.write(stage_name(competition, first + rung), at + Pixel{0, 10}, 2 * pitch, central(done ? heading : quiet));
  }
  trophy_.draw(pen, start + Pixel{rungs * pitch, 12}, 1);
  view::draw_flag(pen.painter(), entrant().file.flag,
                  start + Pixel{reached - view::flag_width / 2, -view::flag_height - 7});
}

}  // namespace toepoke::widgets
