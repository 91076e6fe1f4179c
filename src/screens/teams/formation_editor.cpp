#include <fmt/format.h>

#include "game/settled_shape.hpp"
#include "screens/name_screen.hpp"
#include "screens/teams/formation_edit.hpp"
#include "widgets/formation_board.hpp"
#include "workshop/spots.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::screens {
namespace {

constexpr menu::Area rows_area{menu::body.left + 4, menu::body.top + 1, 208, menu::body.height - 4};
constexpr menu::Area plan_area{236, menu::body.top + 12, 196, menu::body.height - 17};
constexpr menu::Area standing_area{440, menu::body.top + 12, 186, menu::body.height - 17};

Vec2 up_the_board(Nav direction) {
  const double step = -step_of(direction);
  return is_up_or_down(direction) ? Vec2{step, 0} : Vec2{0, step};
}

class FormationEditor final : public EditorFront {
 public:
  FormationEditor(Console& console, FormationEdit& edit, std::unique_ptr<Edit> owner)
      : EditorFront{console, "formation_editor", std::move(owner)}, edit_{edit} {
    spot_ = spots().front().role == Role::Keeper ? 1 : 0;
    follow();
  }

  void press(const Press& press) override {
    if (held_ == Held::Nothing) {
      EditorFront::press(press);
    } else {
      press_while_holding(press.nav);
    }
    follow();
  }

  bool take_hold(Pixel place) override {
    constexpr int reach = 14;
    let_go();
    if (Box{standing_area}.contains(place)) held_ = Held::Ball;
    const auto gap = [&](const Spot& it) { return distance(view::exact(plan_.pixel_of(it)), view::exact(place)); };
    if (const auto nearest = std::ranges::min_element(spots(), {}, gap); gap(*nearest) < reach) {
      spot_ = static_cast<int>(nearest - spots().begin());
      held_ = Held::Spot;
      grip_ = place - plan_.pixel_of(*nearest);
    }
    if (held_ == Held::Ball) drag_to(place);
    return held_ != Held::Nothing;
  }

  void drag_to(Pixel place) override {
    if (held_ == Held::Spot) workshop::move_spot(spot(), plan_.place_at(place - grip_));
    if (held_ == Held::Ball) put_the_ball(standing().point_at(place));
    follow();
  }

  void let_go() override {
    held_ = Held::Nothing;
    edit_.commit();
  }

  void draw(Pen& pen) override {
    const auto heading = [&](std::string_view words, menu::Area area) {
      pen.write(words, {area.left + area.width / 2, area.top - 11}, area.width, menu::central(menu::heading));
    };
    pen.page("Tactics editor");
    heading("The plan", plan_area);
    heading(with_the_ball_ == Side::Home ? "How they attack" : "How they defend", standing_area);
    Team planned = setup_.match.teams.home;
    planned.formation = spots();
    plan_.draw(pen, planned, spot_, held_ == Held::Spot);
    standing().draw(pen, places_, spot_);
    standing().draw_ball(pen, ball(), held_ == Held::Ball);
    if (held_ == Held::Nothing) {
      draw_menu(pen, rows_area, widgets::RowSize::Small);
    } else {
      draw_while_holding(pen);
    }
  }

 private:
  enum class Held : std::uint8_t { Nothing, Spot, Ball };

  Formation& spots() { return edit_.formation().spots; }
  Spot& spot() { return spots()[spot_]; }
  int size() { return static_cast<int>(spots().size()); }
  [[nodiscard]] widgets::StandingBoard standing() const { return {standing_area, setup_.match}; }

  [[nodiscard]] Vec2 ball() const {
    const Pitch& pitch = setup_.match.mode.pitch;
    return {ball_.x * pitch.length / 2, ball_.y * pitch.width / 2};
  }

  void put_the_ball(Vec2 point) {
    constexpr double furthest = 0.9;
    const Pitch& pitch = setup_.match.mode.pitch;
    ball_ = {between(2 * point.x / pitch.length, -furthest, furthest),
             between(2 * point.y / pitch.width, -furthest, furthest)};
  }

  void follow() {
    spot_ = std::min(spot_, size() - 1);
    setup_ = edit_.kickabout();
    places_ = settled_shape(setup_, ball(), with_the_ball_);
  }

  void press_while_holding(Nav nav) {
    constexpr double step = 0.1;
    const Pitch& pitch = setup_.match.mode.pitch;
    console().play(is_direction(nav) ? audio::Sound::Move : audio::Sound::Choose);
    if (is_direction(nav) && held_ == Held::Spot) {
      workshop::move_spot(spot(), spot().place + up_the_board(nav) * step);
    } else if (is_direction(nav)) {
      const Vec2 way = up_the_board(nav) * step;
      put_the_ball(ball() + Vec2{way.x * pitch.length / 2, way.y * pitch.width});
    } else if (nav == Nav::Extra) {
      with_the_ball_ = other(with_the_ball_);
    } else if (nav == Nav::Confirm || nav == Nav::Back) {
      let_go();
    }
  }

  void draw_while_holding(Pen& pen) {
    const std::vector<MenuItem> all = items();
    std::vector<widgets::MenuRow> rows(all.size());
    std::ranges::transform(all, rows.begin(), &MenuItem::row);
    widgets::draw_rows(pen, rows, {.chosen = -1}, rows_area, widgets::RowSize::Small);
    pen.caption(held_ == Held::Spot ? "The whole shape moves with the ball, so this is a place within it."
                                    : "This is where the CPU really puts them. The dots are the other side.");
    pen.footer(std::array{Prompt{console().key_labels.of_movement(console().in_hand()), "Move"},
                          console().prompt(Nav::Confirm, "Put it down"),
                          console().prompt(Nav::Extra, with_the_ball_ == Side::Home ? "Give it away" : "Win it back")});
  }

  std::vector<MenuItem> items() override {
    std::vector all{spot_dial()};
    std::ranges::move(orders_dials(), std::back_inserter(all));
    all.push_back(dial("Ball", with_the_ball_ == Side::Home ? "Ours" : "Theirs",
                       "Choose to move it round the board, and see the shape that they would take.",
                       [this](int) { with_the_ball_ = other(with_the_ball_); }));
    all.back().choose = [this] { held_ = Held::Ball; };
    std::ranges::move(file_items(), std::back_inserter(all));
    return all;
  }

  MenuItem spot_dial() {
    MenuItem item =
        dial("Spot", fmt::format("{} of {}", spot_ + 1, size()), "Left and right pick one. Choose to move it.",
             [this](int step) { spot_ = stepped(spot_, step, size()); });
    if (spot().role != Role::Keeper) item.choose = [this] { held_ = Held::Spot; };
    return item;
  }

  // The keeper's has them too, so that the rows stay where they are, but they do not turn.
  std::vector<MenuItem> orders_dials() {
    constexpr auto job_abouts = names_of<SpotJob>({{SpotJob::None, "A spot can overlap, stay back, or be the target."},
                                                   {SpotJob::Overlap, "Goes up the wing, beyond the ball."},
                                                   {SpotJob::StayBack, "Never joins an attack, even at a corner."},
                                                   {SpotJob::Target, "Stays up front, and is looked for first."}});
    const Orders& orders = spot().orders;
    std::vector all{dial("Role", in_words(name_of(spot().role, role_names)),
                         "Defenders hold a line, and strikers are the last to drop back.",
                         [this](int step) {
                           spot().role = static_cast<Role>(1 + stepped(static_cast<int>(spot().role) - 1, step, 3));
                         }),
                    dial("Job", spot().orders.job, spot_job_names, std::string{name_of(orders.job, job_abouts)})};
    for (const DeadBall kind : {DeadBall::Corners, DeadBall::FreeKicks, DeadBall::Penalties}) {
      all.push_back(dial(in_words(name_of(kind, dead_ball_names)), orders.takes(kind) ? "Takes them" : "No",
                         kind == DeadBall::FreeKicks ? "Those in the other side's half."
                                                     : "With no taker, somebody who is near has them.",
                         [this, kind](int) { workshop::set_taker(spots(), spot_, kind, !spot().orders.takes(kind)); }));
    }
    all.push_back(routine_dial());
    if (spot().role != Role::Keeper) return all;
    for (MenuItem& item : all)
      item = {.row = {.label = item.row.label, .value = "-"}, .about = "The keeper only keeps goal."};
    return all;
  }

  MenuItem routine_dial() {
    constexpr int any = routine_names.size();
    const Orders& orders = spot().orders;
    if (!orders.takes(DeadBall::Corners) && !orders.takes(DeadBall::FreeKicks))
      return {.row = {.label = "Routine", .value = "-"},
              .about = "It is for a spot that takes the corners or the free kicks."};
    const int now = orders.routine ? static_cast<int>(*orders.routine) : any;
    return dial("Routine", std::string{now == any ? "Any" : routine_names.at(now)},
                "Where this spot puts its corners and free kicks.", [this, now](int step) {
                  const int next = stepped(now, step, any + 1);
                  spot().orders.routine = next == any ? std::nullopt : std::optional{static_cast<Routine>(next)};
                });
  }

  std::vector<MenuItem> file_items() {
    const bool keeper = spots().front().role == Role::Keeper;
    const auto mode = edit_.mode_name();
    const std::string fit =
        mode ? fmt::format("It is for {}.", *mode) : "No mode has such a side yet, but a kickabout does.";
    std::vector all{
        dial("Players", std::to_string(size()), fit,
             [this](int step) { workshop::resize(spots(), std::clamp(size() + step, 2, max_team_size)); }),
        dial("Keeper", keeper ? "Yes" : "No", fit, [this, keeper](int) { workshop::set_keeper(spots(), !keeper); }),
        button("Name", "", [this] { rename(); })};
    all.back().row.value = edit_.name();
    if (edit_.file().path()) all.push_back(button("Delete", "It asks first.", [this] { delete_unless_needed(); }));
    all.push_back(save_item());
    return all;
  }

  void rename() {
    const NameRequest request{
        .title = "Its name", .name = edit_.name(), .longest = catalogue::longest_name, .is_a_suggestion = true};
    console().screens.open(name_screen(console(), request, [this](const std::string& name) {
      edit_.formation().name = name;
      edit_.commit();
    }));
  }

  void delete_unless_needed() {
    if (console().catalogue().teams_unread() > 0) {
      console().notify("Your teams are still being read, and one of them may play it. Try again in a moment.");
    } else if (const auto user = edit_.needed_by()) {
      console().notify(fmt::format("{} plays this formation. Choose another for it first.", *user));
    } else {
      ask_whether_to_delete(edit_.name());
    }
  }

  void surprise(Random& random) override { spots() = workshop::any_formation_like(spots(), random); }

  FormationEdit& edit_;
  widgets::PlanBoard plan_{plan_area};
  int spot_ = 0;
  Held held_ = Held::Nothing;
  Pixel grip_;  // from the middle of a spot to where the mouse has it
  Vec2 ball_;   // from -1 to 1 each way, so that it stays put when the pitch changes
  Side with_the_ball_ = Side::Home;
  GameSetup setup_;
  BySide<std::vector<Vec2>> places_;
};

}  // namespace

OwnedScreen formation_editor(Console& console, FormationRequest request) {
  auto edit = std::make_unique<FormationEdit>(console, std::move(request));
  FormationEdit& shared = *edit;
  return std::make_unique<FormationEditor>(console, shared, std::move(edit));
}

}  // namespace toepoke::screens
