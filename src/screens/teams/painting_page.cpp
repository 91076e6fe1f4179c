#include "screens/teams/team_edit.hpp"
#include "view/flags.hpp"
#include "view/paint/shapes.hpp"
#include "workshop/flag_painting.hpp"

namespace toepoke::screens {
namespace {

// The paints stand in two more columns to the right of the flag, and the cursor goes from one to the other.
constexpr int zoom = 21;
constexpr int paint_columns = 2;
constexpr int gap = 28;
constexpr menu::Area easel{70, 50, view::flag_width * zoom, view::flag_height * zoom};

class PaintingPage final : public Screen {
 public:
  PaintingPage(Console& console, TeamEdit& edit) : Screen{console, "painting"}, edit_{edit} {
    // The first dot should show.
    if (console.art.match.palette.cloth.all()[paint_].mid == edit.shown().flag.rows.front().front()) paint_ = 0;
  }

  void press(const Press& press) override {
    end_a_released_stroke();
    if (is_direction(press.nav)) {
      move(press.nav);
      return;
    }
    end_stroke();
    console().play(press.nav == Nav::Back || press.nav == Nav::Shoulder ? audio::Sound::Back : audio::Sound::Adjust);
    if (press.nav == Nav::Confirm) {
      if (!on_the_paints()) stroke_ = press;
      dab();
    } else if (press.nav == Nav::Option && !on_the_paints()) {
      workshop::fill(flag(), {cursor_.x, cursor_.y}, colour());
      edit_.commit();
    } else if (press.nav == Nav::Extra) {
      paint_ = stepped(paint_, 1, paint_count());
    } else if (press.nav == Nav::Shoulder) {
      edit_.undo();
    } else if (press.nav == Nav::Back) {
      console().screens.close(*this);
    }
  }

  void tick() override { end_a_released_stroke(); }

  bool take_hold(Pixel place) override {
    const std::optional<Pixel> cell = cell_at(place);
    if (!cell) return false;
    cursor_ = *cell;
    dab();
    return true;
  }

  // A quick hand leaves no gaps.
  void drag_to(Pixel place) override {
    const std::optional<Pixel> cell = cell_at(place);
    if (!cell || cell->x >= view::flag_width || on_the_paints()) return;
    const Vec2 from = view::exact(cursor_);
    const int steps = std::max(std::abs(cell->x - cursor_.x), std::abs(cell->y - cursor_.y));
    for (int step = 1; step <= steps; ++step) {
      cursor_ = view::whole(mix(from, view::exact(*cell), static_cast<double>(step) / steps));
      dab();
    }
  }

  void let_go() override { edit_.commit(); }

  void draw(Pen& pen) override {
    const assets::RampSet& cloth = pen.art().palette.cloth;
    const catalogue::TeamDocument& team = edit_.team();
    const Flag shown = team.flag ? workshop::colours_of(*team.flag, cloth) : edit_.shown().flag;
    const Pixel corner{easel.left, easel.top};
    pen.page("Paint the flag");
    widgets::draw_large_flag(pen.painter(), shown, corner, zoom);
    for (int x = 1; x < view::flag_width; ++x)
      pen.painter().fill({corner.x + x * zoom, corner.y, 1, easel.height}, {colours::ink, 50});
    for (int y = 1; y < view::flag_height; ++y)
      pen.painter().fill({corner.x, corner.y + y * zoom, easel.width, 1}, {colours::ink, 50});
    for (int paint = 0; paint < paint_count(); ++paint) {
      const Box pot = view::grown(box_of({view::flag_width + paint % paint_columns, paint / paint_columns}), -2);
      view::draw_raised_plate(pen.painter(), pot, cloth.all()[paint]);
      if (paint == paint_)
        pen.icon(widgets::Icon::Star, {pot.left + pot.width / 2, pot.top + pot.height / 2}, menu::white);
    }
    view::draw_flag(pen.painter(), shown, {view::right_of(menu::body) - 56, corner.y + 2});
    view::draw_border(pen.painter(), view::grown(box_of(cursor_), 2), 4, colours::ink);
    view::draw_border(pen.painter(), view::grown(box_of(cursor_), 1), 2,
                      pen.blink() ? colours::white : cloth.all()[paint_].mid);
    pen.caption(on_the_paints() ? "Choose a colour." : "Painting in " + colour() + ". Hold the button to draw a line.");
    pen.footer(std::array{Prompt{console().key_labels.of_movement(console().in_hand()), "Move"},
                          console().prompt(Nav::Confirm, on_the_paints() ? "Choose" : "Paint"),
                          console().prompt(Nav::Option, "Fill"), console().prompt(Nav::Extra, "Next colour"),
                          console().prompt(Nav::Shoulder, "Undo"), console().prompt(Nav::Back, "Back")});
  }

 private:
  [[nodiscard]] int paint_count() const {
    return std::min(static_cast<int>(console().art.match.palette.cloth.all().size()),
                    paint_columns * view::flag_height);
  }
  [[nodiscard]] std::string colour() const { return std::string{console().art.match.palette.cloth.names()[paint_]}; }
  [[nodiscard]] bool on_the_paints() const { return cursor_.x >= view::flag_width; }

  workshop::FlagDrawing& flag() {
    catalogue::TeamDocument& team = edit_.team();
    return team.flag ? *team.flag : team.flag.emplace(workshop::flag_from(team.kit));
  }

  static Box box_of(Pixel cell) {
    return {Pixel{easel.left, easel.top} + cell * zoom + Pixel{cell.x >= view::flag_width ? gap : 0, 0}, {zoom, zoom}};
  }

  static std::optional<Pixel> cell_at(Pixel place) {
    for (int y = 0; y < view::flag_height; ++y) {
      for (int x = 0; x < view::flag_width + paint_columns; ++x) {
        if (box_of({x, y}).contains(place)) return Pixel{x, y};
      }
    }
    return std::nullopt;
  }

  // A line stops at the edge of the flag.
  void move(Nav direction) {
    const int step = step_of(direction);
    const Pixel next = cursor_ + (is_up_or_down(direction) ? Pixel{0, step} : Pixel{step, 0});
    if (stroke_ && !Box{0, 0, view::flag_width, view::flag_height}.contains(next)) return;
    cursor_ = {view::wrapped(next.x, view::flag_width + paint_columns), view::wrapped(next.y, view::flag_height)};
    console().play(audio::Sound::Move);
    if (stroke_) dab();
  }

  void dab() {
    if (!on_the_paints()) {
      workshop::paint(flag(), {cursor_.x, cursor_.y}, colour());
    } else if (const int pot = cursor_.y * paint_columns + cursor_.x - view::flag_width; pot < paint_count()) {
      paint_ = pot;
    }
  }

  void end_a_released_stroke() {
    if (stroke_ && !console().devices.holds(*stroke_)) end_stroke();
  }

  void end_stroke() {
    stroke_.reset();
    edit_.commit();
  }

  TeamEdit& edit_;
  Pixel cursor_{view::flag_width / 2, view::flag_height / 2};
  int paint_ = 1;
  std::optional<Press> stroke_;  // while its button is down, each move paints, and all of it is one step to undo
};

}  // namespace

OwnedScreen painting_page(Console& console, TeamEdit& edit) { return std::make_unique<PaintingPage>(console, edit); }

}  // namespace toepoke::screens
