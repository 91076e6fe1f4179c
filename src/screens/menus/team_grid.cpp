#include "screens/menus/team_grid.hpp"

#include "core/file_error.hpp"
#include "screens/menu_screen.hpp"
#include "view/flags.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr int flag_room = 26;
constexpr int stars_room = 46;

// Three for an ordinary side.
int stars_of(const Team& team) {
  constexpr double one_star = 0.08;
  Team eleven = team;
  eleven.formation.resize(max_team_size);
  return std::clamp(view::whole(3 + overall(eleven) / one_star), 1, 5);
}

}  // namespace

TeamGrid::TeamGrid(Console& console, std::string_view name, std::vector<catalogue::TeamFile> teams)
    : GridScreen{console, name}, teams_{std::move(teams)} {
  if (teams_.empty()) throw FileError{"there are no teams; `toepoke check` says what is wrong with them"};
  for (const catalogue::TeamFile& file : teams_) stars_.push_back(stars_of(file.team));
}

void TeamGrid::move_to_team(const std::string& id) {
  for (int place = 0; place < count(); ++place) {
    if (teams_[place].team.id == id) move_to(place);
  }
}

void TeamGrid::draw_item(Pen& pen, int item, Box plate) const {
  const catalogue::TeamFile& file = teams_[item];
  const std::optional<Tag> tag = tag_of(file);
  const bool chosen = item == this->chosen();
  const int y = plate.top + plate.height / 2;
  const Ramp& unchosen = tag ? tag->colour : colours::panel;
  view::draw_raised_plate(pen.painter(), plate, chosen ? menu::lit : unchosen);
  view::draw_flag(pen.painter(), file.flag, {plate.left + 3, y - view::flag_height / 2 - (chosen ? pen.bob() : 0)});
  const int tag_room = tag ? std::max(pen.width(tag->word) + 14, stars_room) : stars_room;
  const int name_room = plate.width - flag_room - tag_room;
  const bool crowded = tag && pen.width(file.team.name) > name_room;
  pen.write(crowded ? file.team.short_name : file.team.name, {plate.left + flag_room, y - 4}, name_room,
            chosen || tag ? view::TextStyle{.outline = true} : menu::plain);
  if (tag) {
    const Box label{view::right_of(plate) - tag_room + 4, y - 6, tag_room - 8, 11};
    view::draw_plate(pen.painter(), label, colours::ink);
    pen.write(tag->word, {label.left + label.width / 2, y - 4}, label.width, menu::central({tag->colour.light}));
    return;
  }
  for (int star = 0; star < stars_[item]; ++star)
    pen.icon(widgets::Icon::Star, {view::right_of(plate) - 8 - 8 * star, y - 1}, colours::gold);
}

void TeamGrid::draw_teams(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const {
  draw_grid(pen, title, std::move(prompts));
  pen.caption(teams_[chosen()].about);
}

}  // namespace toepoke::screens
