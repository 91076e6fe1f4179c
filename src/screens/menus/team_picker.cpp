#include "screens/menus/team_picker.hpp"

#include "content/catalogue.hpp"
#include "content/file_error.hpp"
#include "content/locations.hpp"
#include "content/team_file.hpp"
#include "screens/menu_screen.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke {
namespace {

constexpr int columns = 3;
constexpr int rows_shown = 12;
constexpr int cell_height = 22;

struct Entry {
  Listing listing;
  std::optional<Kit> kit;  // none if its file is damaged
};

std::vector<Entry> load_entries(const Palette& palette) {
  const MatchSetup usual = load_setup({}).match;
  std::vector<Entry> entries;
  for (const Listing& listing : catalogue("teams")) {
    try {
      const Yaml file = Yaml::load(data_file("teams", listing.id));
      entries.push_back({listing, read_team(file, listing.id, usual.mode, usual.sheet, palette).kit});
    } catch (const FileError&) {
      entries.push_back({listing});
    }
  }
  return entries;
}

class TeamPicker final : public Screen {
 public:
  TeamPicker(Console& console, std::string title, const std::string& current,
             std::function<void(const std::string&)> picked)
      : Screen{console, "teams"},
        title_{std::move(title)},
        picked_{std::move(picked)},
        entries_{load_entries(console.art.match.palette)} {
    for (int place = 0; place < count(); ++place) {
      if (entries_[place].listing.id == current) chosen_ = place;
    }
  }

  void press(const Press& press) override {
    if (press.nav <= Nav::Right) {
      move(press.nav);
      console().play(Sound::Move);
    } else if (press.nav == Nav::Confirm || press.nav == Nav::Back) {
      console().play(press.nav == Nav::Back ? Sound::Back : Sound::Choose);
      console().screens.close(*this);
      if (press.nav == Nav::Confirm) picked_(entries_[chosen_].listing.id);
    }
  }

  void draw(Pen& pen) override {
    const Box grid{menu::body.left, menu::body.top + 2, menu::body.width, rows_shown * cell_height - 4};
    const int cell_width = grid.width / columns;
    const int first = first_in_view(chosen_ / columns, rows(), rows_shown) * columns;
    const int end = std::min(first + rows_shown * columns, count());
    pen.page(title_);
    for (int place = first; place < end; ++place) {
      const Pixel cell{grid.left + place % columns * cell_width, grid.top + (place - first) / columns * cell_height};
      draw_entry(pen, entries_[place], {cell + Pixel{3, 0}, {cell_width - 6, cell_height - 4}}, place == chosen_);
    }
    draw_scroll_arrows(pen, grid, first > 0, end < count());
    pen.caption(entries_[chosen_].listing.about);
    pen.footer(std::array{Prompt{console().caps.of_movement(console().in_hand()), "Move"},
                          console().prompt(Nav::Confirm, "Choose"), console().prompt(Nav::Back, "Back")});
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
  [[nodiscard]] int rows() const { return (count() + columns - 1) / columns; }

  void move(Nav direction) {
    if (direction >= Nav::Left) {
      chosen_ = stepped(chosen_, direction == Nav::Left ? -1 : 1, count());
      return;
    }
    const int row = stepped(chosen_ / columns, direction == Nav::Up ? -1 : 1, rows());
    chosen_ = std::min(row * columns + chosen_ % columns, count() - 1);
  }

  static void draw_entry(Pen& pen, const Entry& entry, Box plate, bool chosen) {
    constexpr int shirt_room = 24;
    const int y = plate.top + plate.height / 2;
    draw_raised_plate(pen.painter(), plate, chosen ? menu::lit : colours::panel);
    if (entry.kit) {
      pen.painter().fill({plate.left, plate.top, shirt_room - 4, plate.height}, colours::concrete.light);
      pen.shirt(*entry.kit, {plate.left + shirt_room / 2 - 2, y - (chosen ? pen.bob() : 0)});
    }
    pen.write(entry.listing.name, {plate.left + shirt_room, y - 4}, plate.width - shirt_room - 2,
              chosen ? TextStyle{.outline = true} : menu::plain);
  }

  std::string title_;
  std::function<void(const std::string&)> picked_;
  std::vector<Entry> entries_;
  int chosen_ = 0;
};

}  // namespace

OwnedScreen team_picker(Console& console, std::string title, const std::string& current,
                        std::function<void(const std::string&)> picked) {
  return std::make_unique<TeamPicker>(console, std::move(title), current, std::move(picked));
}

}  // namespace toepoke
