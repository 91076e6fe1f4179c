// The newspaper of `CareerPages`.
#include <fmt/format.h>

#include "view/flags.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/career_pages.hpp"
#include "widgets/showroom.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr Colour newsprint = view::rgb(0xf0e6cc);
constexpr TextStyle ink{.colour = colours::ink};
constexpr TextStyle grey_ink{.colour = colours::concrete.mid};
constexpr Area paper{24, 8, 592, 324};
constexpr int column = 372;  // the width of the stories

// From the left, in as many lines as it needs up to `most`. Gives the height that it took.
int set_in_type(Pen& pen, std::string_view text, Pixel at, int width, int most, TextStyle style) {
  const int pitch = style.scale * (view::Font::height + 3);
  int lines = 0;
  for (; !text.empty() && lines < most; ++lines) {
    const std::string_view line = lines + 1 == most ? text : pen.font().first_line(text, width / style.scale);
    pen.write(pen.font().fitted(line, width / style.scale), at + Pixel{0, lines * pitch}, width, style);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines * pitch;
}

}  // namespace

void CareerPages::draw_photo(Pen& pen, const career::Story& story, Box frame) const {
  using Pose = view::Portraits::Pose;
  const career::Club& club = world_.clubs[story.club];
  const career::Pro* const named = club.find(story.pictured);
  const career::Pro& pro = named ? *named : club.squad[club.formation.size() - 1];
  const Model model = model_of(pro, club, pen.art().palette);
  view::draw_plate(pen.painter(), frame, story.glad ? pale_grass : view::rgb(0x587c68));
  draw_large_flag(pen.painter(), crests_[story.club], {frame.left + 10, frame.top + 10}, 4);
  pen.figure(model.kit, model.look, story.glad ? Pose::Cheering : Pose::Sulking,
             {view::right_of(frame) - 52, view::bottom_of(frame) - 12}, 3);
}

void CareerPages::draw_back_page(Pen& pen, std::span<const career::Tie> ties) const {
  const int left = paper.left + 12;
  const int side = left + column + 14;
  const int side_width = view::right_of(paper) - 12 - side;
  pen.painter().fill({0, 0, view::screen_width, view::screen_height}, {colours::panel.dark, 230});
  view::draw_plate(pen.painter(), paper, newsprint);
  pen.painter().fill({left, paper.top + 8, paper.width - 24, 22}, colours::red.dark);
  pen.write("The Daily Toepoke", {left + 8, paper.top + 12}, 300, {.scale = 2});
  pen.write(world_.week == 0 ? fmt::format("The end of season {}", world_.season - 1)
                             : fmt::format("Season {}, week {}", world_.season, world_.week),
            {view::right_of(paper) - 20, paper.top + 16}, 200, {.align = Align::Right});
  if (world_.back_page.empty()) return;

  const career::Story& lead = world_.back_page.front();
  int top = paper.top + 40;
  const bool short_enough = pen.font().width(lead.headline) * 3 <= 2 * column - 130;
  top +=
      set_in_type(pen, lead.headline, {left, top}, column, 3, {.colour = colours::ink, .scale = short_enough ? 3 : 2});
  top += set_in_type(pen, lead.text, {left, top}, column, 3, ink) + 4;
  for (const career::Story& story : std::span{world_.back_page}.subspan(1)) {
    if (top + 40 > view::bottom_of(paper)) break;
    pen.painter().fill({left, top, column, 1}, colours::concrete.light);
    view::draw_flag(pen.painter(), crests_[story.club], {left + 1, top + 8});
    top += 6 + set_in_type(pen, story.headline, {left + 26, top + 6}, column - 26, 1, {.colour = colours::red.dark});
    top += set_in_type(pen, story.text, {left + 26, top}, column - 26, 2, grey_ink) + 4;
  }

  draw_photo(pen, lead, {side, paper.top + 40, side_width, 132});
  if (!ties.empty()) draw_ties(pen, "The scores", ties, {side, paper.top + 180, side_width, 0});
}

}  // namespace toepoke::widgets
