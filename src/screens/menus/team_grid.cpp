#include "screens/menus/team_grid.hpp"

#include "core/file_error.hpp"
#include "screens/menu_screen.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/flags.hpp"

namespace toepoke::screens {
namespace {

constexpr int columns = 3;
constexpr int rows_shown = 12;
constexpr int cell_height = 22;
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
    : Screen{console, name}, teams_{std::move(teams)} {
  if (teams_.empty()) throw FileError{"there are no teams; `toepoke check` says what is wrong with them"};
  for (const catalogue::TeamFile& file : teams_) stars_.push_back(stars_of(file.team));
}

int TeamGrid::rows() const { return (count() + columns - 1) / columns; }

void TeamGrid::press(const Press& press) {
  if (press.nav > Nav::Right) {
    press_on(teams_[chosen_], press.nav);
    return;
  }
  move(press.nav);
  console().play(audio::Sound::Move);
}

void TeamGrid::move(Nav direction) {
  if (direction >= Nav::Left) {
    chosen_ = stepped(chosen_, direction == Nav::Left ? -1 : 1, count());
    return;
  }
  const int row = stepped(chosen_ / columns, direction == Nav::Up ? -1 : 1, rows());
  chosen_ = std::min(row * columns + chosen_ % columns, count() - 1);
}

void TeamGrid::move_to(const std::string& id) {
  for (int place = 0; place < count(); ++place) {
    if (teams_[place].team.id == id) chosen_ = place;
  }
}

void TeamGrid::draw_team(Pen& pen, int place, Box plate) const {
  const catalogue::TeamFile& file = teams_[place];
  const std::optional<Tag> tag = tag_of(file);
  const bool chosen = place == chosen_;
  const int y = plate.top + plate.height / 2;
  const Ramp& unchosen = tag ? tag->colour : colours::panel;
  view::draw_raised_plate(pen.painter(), plate, chosen ? menu::lit : unchosen);
  widgets::draw_flag(pen.painter(), file.flag,
                     {plate.left + 3, y - widgets::flag_height / 2 - (chosen ? pen.bob() : 0)});
  pen.write(file.team.name, {plate.left + flag_room, y - 4}, plate.width - flag_room - stars_room,
            chosen || tag ? view::TextStyle{.outline = true} : menu::plain);
  if (tag) {
    const Box label{view::right_of(plate) - stars_room + 4, y - 6, stars_room - 8, 11};
    view::draw_plate(pen.painter(), label, colours::ink);
    pen.write(tag->word, {label.left + label.width / 2, y - 4}, label.width, menu::central({tag->colour.light}));
    return;
  }
  for (int star = 0; star < stars_[place]; ++star)
    pen.icon(widgets::Icon::Star, {view::right_of(plate) - 8 - 8 * star, y - 1}, colours::gold);
}

void TeamGrid::draw_grid(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const {
  const Box grid{menu::body.left, menu::body.top + 2, menu::body.width, rows_shown * cell_height - 4};
  const int cell_width = grid.width / columns;
  const int first = widgets::first_in_view(chosen_ / columns, rows(), rows_shown) * columns;
  const int end = std::min(first + rows_shown * columns, count());
  pen.page(title);
  for (int place = first; place < end; ++place) {
    const Pixel cell{grid.left + place % columns * cell_width, grid.top + (place - first) / columns * cell_height};
    draw_team(pen, place, {cell + Pixel{3, 0}, {cell_width - 6, cell_height - 4}});
  }
  widgets::draw_scroll_arrows(pen, grid, first > 0, end < count());
  pen.caption(teams_[chosen_].about);
  prompts.insert(prompts.begin(), {console().key_labels.of_movement(console().in_hand()), "Move"});
  pen.footer(prompts);
}

}  // namespace toepoke::screens
