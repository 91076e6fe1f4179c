#include "screens/match/leaving.hpp"
#include "screens/menu_screen.hpp"
#include "screens/play_screen.hpp"
#include "screens/practice/coach.hpp"
#include "screens/practice/practice_screens.hpp"
#include "screens/trophies/trophy_screens.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick verdict_lasts = 75;
constexpr Tick deaf_for = 20;  // after each change, so that the last try's presses do not begin the next
constexpr int misses_before_help = 2;

class DrillScreen final : public PlayScreen {
 public:
  DrillScreen(Console& console, catalogue::Drill drill)
      : PlayScreen{console, "drill", drill.tries.front(), 1, overlay::Workbench::Rights::Change},
        drill_{std::move(drill)} {
    set_up(Stage::Waiting);
  }

  void press(const Press& press) override {
    if (press.pauses()) {
      pause();
    } else if (press.nav == Nav::Confirm && age_ >= deaf_for && can_skip()) {
      move_on();
    }
  }

  void tick() override {
    const Pad pad = console().devices.pad(console().in_hand());
    Pads pads;  // with none, the script plays
    if (stage_ != Stage::Showing) pads.push_back(pad);
    if (overlay_is_open()) {
      if (bench().lets_play(pads)) play_tick(pads, ShownGame::Heard::Yes);
      return;
    }
    ++age_;
    if (stage_ == Stage::Waiting) {
      if (age_ < deaf_for || pad == Pad{}) return;
      stage_ = Stage::Trying;
    }
    if (stage_ == Stage::Trying) console().note_play();
    spent_ += stage_ == Stage::Trying ? 1 : 0;
    play_tick(pads, ShownGame::Heard::Yes);

    if (!verdict_) judge();
    if (verdict_ && age_ >= verdict_lasts) move_on();
  }

  // Nothing is judged while the overlay is open, so the try begins again when it closes.
  void toggle_overlay() override {
    if (overlay_is_open()) {
      set_up_after_the_overlay();
    } else {
      PlayScreen::toggle_overlay();
      if (stage_ == Stage::Waiting) bench().take_over(Side::Home);
    }
  }

  void lose_focus() override {
    if (overlay_is_open()) {
      bench().pause();
    } else {
      pause();
    }
  }

  void demonstrate() { set_up(Stage::Showing); }

  void draw_scene(sf::RenderTarget& canvas, double blend) override { draw_game(canvas, blend, {.scoreboard = false}); }

  void draw(Pen& pen) override {
    if (overlay_is_open()) return;
    draw_lesson(pen);
    std::vector prompts{Prompt{console().key_labels.of_pause(console().in_hand()), "Show me, or stop"}};
    if (can_skip() && console().listens()) prompts.push_back(console().prompt(Nav::Confirm, "Skip"));
    pen.footer(prompts);
    if (stage_ == Stage::Waiting) pen.caption("It begins when you move");
    if (stage_ == Stage::Showing) draw_demonstration(pen);
    if (stage_ == Stage::Judged)
      pen.write(verdict_words(), {menu::middle, 84}, menu::body.width, menu::central(menu::heading, 3));
  }

 private:
  enum class Stage : std::uint8_t { Waiting, Trying, Judged, Showing };

  void pause();

  void set_up(Stage stage) {
    const int attempt = std::min(passed_, tries() - 1);
    const auto seed = stage == Stage::Showing ? seed_for_demonstration(drill_, attempt) : std::nullopt;
    start_again_with(drill_.tries[attempt], seed.value_or(console().next_seed()));
    shown().show(ShownGame::Heard::No);
    coach_ = Coach{drill_};
    verdict_.reset();
    stage_ = stage;
    age_ = 0;
    console().devices.spend_buttons();
  }

  void set_up_after_the_overlay() {
    bench().close();
    if (passed_ < tries()) set_up(Stage::Waiting);
  }

  void judge() {
    verdict_ = coach_.watch(game());
    if (!verdict_) return;
    age_ = 0;
    if (stage_ == Stage::Showing) return;
    stage_ = Stage::Judged;
    const bool good = verdict_ == Verdict::Passed;
    passed_ += good ? 1 : 0;
    misses_ = good ? 0 : misses_ + 1;
    console().play(good ? audio::Sound::Join : audio::Sound::Refuse);
    if (passed_ < tries()) return;
    console().settings.drills_passed.insert(drill_.id);
    add_to_cabinet(console(),
                   [who = person_in_hand(console()).id, id = drill_.id, took = spent_](people::Cabinet& cabinet) {
                     cabinet.note(&people::Cabinet::drills, who, id, {1, took});
                   });
  }

  // The coach's, until the person has done better.
  [[nodiscard]] Tick time_to_beat() const {
    const auto best =
        console().household().cabinet.best(&people::Cabinet::drills, person_in_hand(console()).id, drill_.id);
    const Tick coachs = coachs_time(drill_);
    return best ? std::min(coachs, best->took) : coachs;
  }

  void move_on() {
    if (passed_ == tries()) {
      age_ = 0;
      leave_play(console(), *this);
    } else {
      set_up(stage_ == Stage::Judged && misses_ == misses_before_help ? Stage::Showing : Stage::Waiting);
    }
  }

  [[nodiscard]] bool can_skip() const {
    return !overlay_is_open() && (stage_ == Stage::Showing || stage_ == Stage::Judged);
  }
  [[nodiscard]] int tries() const { return static_cast<int>(drill_.tries.size()); }

  [[nodiscard]] const char* verdict_words() const {
    if (passed_ == tries() && spent_ < to_beat_) return "You have got it, in record time!";
    if (verdict_ == Verdict::Passed) return passed_ == tries() ? "You have got it!" : "Well done!";
    if (verdict_ == Verdict::Failed) return "Try again";
    return drill_.skill == catalogue::Skill::Aftertouch ? "Now bend it" : "Now use the button";
  }

  [[nodiscard]] widgets::KeyCaps skill_keys() const {
    const Device device = console().in_hand();
    if (drill_.skill == catalogue::Skill::Aftertouch) return console().key_labels.of(device, PadControl::Shoot);
    return console().key_labels.of(device, control_of(static_cast<Button>(drill_.skill)));
  }

  void draw_lesson(Pen& pen) const {
    const Box panel{menu::body.left, 6, menu::body.width, 50};
    const Box inside = view::grown(panel, -menu::padding);
    pen.panel(panel);
    pen.write(drill_.name, {inside.left, inside.top - 1}, 300, menu::aligned(menu::heading, view::Align::Left, 2));
    for (int star = 0; star < tries(); ++star) {
      pen.icon(widgets::Icon::Star, {view::right_of(inside) - 12 * (tries() - star) + 6, inside.top + 6},
               star < passed_ ? colours::gold : colours::panel);
    }
    pen.write(seconds_in_words(spent_) + ", to beat " + seconds_in_words(to_beat_),
              {view::right_of(inside) - 12 * tries() - 10, inside.top + 3}, 200,
              menu::aligned(spent_ < to_beat_ ? menu::plain : menu::quiet, view::Align::Right));
    const widgets::KeyCaps keys = skill_keys();
    const int text_x = inside.left + pen.width(keys) + menu::padding;
    pen.write(keys, {inside.left + 1, inside.top + 21});
    pen.write(drill_.lesson, {text_x, inside.top + 21}, view::right_of(inside) - text_x);

    const double left = ramp(game().match().tick, game().setup().scenario->duration, 0);
    pen.painter().fill({inside.left, view::bottom_of(panel) - 7, inside.width, 2}, colours::ink);
    if (!verdict_)
      pen.painter().fill({inside.left, view::bottom_of(panel) - 7, view::whole(left * inside.width), 2},
                         colours::teal.mid);
  }

  // Shows what the script's thumbs are doing.
  void draw_demonstration(Pen& pen) const {
    const Pad& pad = game().seats()[0].pad;
    const Box panel = view::centred({menu::middle, 316}, {220, 36});
    const Pixel stick{panel.left + 116, panel.top + panel.height / 2};
    pen.panel(panel);
    pen.write("Watch", {panel.left + 12, stick.y - 7}, 80, menu::aligned(menu::heading, view::Align::Left, 2));
    view::draw_ellipse(pen.painter(), view::centred(stick, {26, 26}), colours::ink);
    view::draw_ellipse(pen.painter(),
                       view::centred(stick + view::whole(Vec2{pad.move.push().x, -pad.move.push().y} * 8), {12, 12}),
                       colours::steel.light);
    widgets::KeyCaps held;
    for (const Button which : all_buttons) {
      if (pad.holds(which)) held.push_back(console().key_labels.of(console().in_hand(), control_of(which)).front());
    }
    pen.write(held, {stick.x + 24, stick.y - 3});
  }

  catalogue::Drill drill_;
  Coach coach_{drill_};
  Stage stage_ = Stage::Waiting;
  Tick age_ = 0;  // since the try was set up, or judged
  std::optional<Verdict> verdict_;
  int passed_ = 0;
  int misses_ = 0;
  Tick spent_ = 0;  // on all tries, good and bad
  Tick to_beat_ = time_to_beat();
};

class DrillPause final : public MenuScreen {
 public:
  DrillPause(Console& console, DrillScreen& drill) : MenuScreen{console, "pause"}, drill_{drill} {}

  void draw(Pen& pen) override { draw_dialog(pen, "Paused", "Play on"); }

 private:
  std::vector<MenuItem> items() override {
    return {button("Play on", "", [this] { back(); }),
            button("Show me", "Watch it done, with the stick and the buttons.",
                   [this] {
                     drill_.demonstrate();
                     back();
                   }),
            button("Stop", "Back to the list of drills.", [this] { leave_play(console(), drill_); })};
  }

  DrillScreen& drill_;
};

void DrillScreen::pause() {
  if (overlay_is_open()) set_up_after_the_overlay();
  console().screens.open(std::make_unique<DrillPause>(console(), *this));
}

}  // namespace

OwnedScreen drill_screen(Console& console, catalogue::Drill drill) {
  return std::make_unique<DrillScreen>(console, std::move(drill));
}

}  // namespace toepoke::screens
