#include <fmt/format.h>

#include "lab/umpire.hpp"
#include "screens/match/leaving.hpp"
#include "screens/menu_screen.hpp"
#include "screens/people/seating.hpp"
#include "screens/play_screen.hpp"
#include "screens/practice/practice_screens.hpp"
#include "screens/trophies/trophy_screens.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick deaf_for = 15;       // after each start, so that the last attempt's presses do not begin the next
constexpr Tick failure_lasts = 35;  // and then it is set up again, with no press
constexpr Tick goal_is_seen = 60;   // before the rest of its celebration is passed over

// With the person's name, marker and assists, but no handicap, so that bests can be compared.
std::shared_ptr<const GameSetup> for_the_person(const Console& console, const catalogue::Challenge& challenge) {
  GameSetup setup = *challenge.setup;
  setup.seats[0] = seat_for(console, person_in_hand(console), setup.seats[0].side);
  setup.seats[0].handicap = 0;
  return std::make_shared<const GameSetup>(std::move(setup));
}

class ChallengeScreen final : public PlayScreen {
 public:
  ChallengeScreen(Console& console, catalogue::Challenge challenge, const std::shared_ptr<const GameSetup>& setup,
                  std::function<void()> next)
      : PlayScreen{console, "challenge", setup, 1, overlay::Workbench::Rights::Look},
        challenge_{std::move(challenge)},
        setup_{setup},
        next_{std::move(next)} {
    set_up();
  }

  void press(const Press& press) override {
    if (stage_ != Stage::Passed) {
      if (press.pauses()) pause();
    } else if (press.nav == Nav::Confirm) {
      leave_play(console(), *this, next_);
    } else if (press.nav == Nav::Extra) {
      set_up();
    } else if (press.nav == Nav::Back) {
      leave_play(console(), *this);
    }
  }

  void tick() override {
    Pads pads;
    pads.push_back(console().devices.pad(console().in_hand()));
    if (overlay_is_open()) {
      if (bench().lets_play(pads)) play_tick(pads, ShownGame::Heard::Yes);
      return;
    }
    ++age_;
    if (stage_ == Stage::Waiting && age_ >= deaf_for && pads[0] != Pad{}) stage_ = Stage::Trying;
    if (stage_ == Stage::Trying) {
      play(pads);
    } else if (stage_ != Stage::Waiting && age_ < goal_is_seen && !game().finished()) {
      play_tick({}, ShownGame::Heard::Yes);
    }
    if (stage_ == Stage::Failed && age_ >= failure_lasts) set_up();
  }

  // Nothing is judged while the overlay is open, so the attempt begins again when it closes.
  void toggle_overlay() override {
    PlayScreen::toggle_overlay();
    if (!overlay_is_open()) set_up();
  }

  void lose_focus() override {
    if (overlay_is_open()) {
      bench().pause();
    } else if (stage_ == Stage::Trying) {
      pause();
    }
  }

  void draw_scene(sf::RenderTarget& canvas, double blend) override {
    const bool moving = stage_ == Stage::Trying || overlay_is_open();
    draw_game(canvas, moving ? blend : 1, {.scoreboard = challenge_.aim.needs_the_end()});
  }

  void draw(Pen& pen) override {
    if (overlay_is_open()) return;
    if (stage_ == Stage::Waiting || stage_ == Stage::Passed) draw_brief(pen);
    if (stage_ == Stage::Passed) {
      pen.write(verdict_, {menu::middle, 110}, menu::body.width, menu::central(menu::heading, 3));
      if (console().listens())
        pen.footer(std::array{console().prompt(Nav::Confirm, "Next"), console().prompt(Nav::Extra, "Again"),
                              console().prompt(Nav::Back, "Back")});
      return;
    }
    if (stage_ == Stage::Failed)
      pen.write(failure_, {menu::middle, 110}, menu::body.width, menu::central(menu::heading, 3));
    if (stage_ == Stage::Trying && !challenge_.aim.needs_the_end()) {
      const double left = ramp(game().match().tick, setup_->scenario->duration, 0);
      pen.painter().fill({0, 0, view::whole(view::screen_width * left), 3}, colours::teal.mid);
      view::draw_plate(pen.painter(), {4, 6, 78, 20}, {colours::ink, 215});
      pen.write(seconds_in_words(game().match().tick), {8, 9}, 120, menu::aligned({}, view::Align::Left, 2));
    }
    pen.caption(stage_ == Stage::Waiting ? failure_ + (failure_.empty() ? "" : ". ") + "It begins when you move"
                                         : umpire_.progress());
    pen.footer(std::array{Prompt{console().key_labels.of_pause(console().in_hand()), "Start again, or stop"}});
  }

  // With new dice, or the CPU could be learned by heart.
  void set_up() {
    start_again_with(setup_, console().next_seed());
    shown().show(ShownGame::Heard::No);
    umpire_ = lab::Umpire{challenge_};
    attempt_ = {};
    stage_ = Stage::Waiting;
    age_ = 0;
    console().devices.spend_buttons();
  }

 private:
  enum class Stage : std::uint8_t { Waiting, Trying, Failed, Passed };

  void pause();

  [[nodiscard]] bool is_a_dull_stoppage() const {
    const Referee& referee = game().match().referee;
    return referee.phase() == Phase::Break ||
           (referee.phase() == Phase::Goal && game().match().tick - referee.phase_began > goal_is_seen);
  }

  void play(const Pads& pads) {
    console().note_play();
    play_tick(pads, ShownGame::Heard::Yes);
    std::optional<lab::Attempt> outcome = umpire_.watch(game());
    while (!outcome && is_a_dull_stoppage()) {
      play_tick({}, ShownGame::Heard::IfAPhaseBegins);
      outcome = umpire_.watch(game());
    }
    if (outcome) judge(*outcome);
  }

  [[nodiscard]] std::optional<people::Best> best() const {
    return console().household().cabinet.best(&people::Cabinet::challenges, setup_->seats[0].who.id, challenge_.id);
  }

  void judge(const lab::Attempt& attempt) {
    attempt_ = attempt;
    failure_ = attempt.failure;
    age_ = 0;
    stage_ = attempt.stars() > 0 ? Stage::Passed : Stage::Failed;
    console().play(attempt.stars() > 0 ? audio::Sound::Join : audio::Sound::Refuse);
    if (stage_ == Stage::Failed) return;
    const people::Best result{attempt.stars(), attempt.took};
    verdict_ = attempt.stars() == catalogue::most_stars ? "Perfect!" : "Done it!";
    if (best() && result.beats(*best())) verdict_ = "Your best yet!";
    add_to_cabinet(console(), [who = setup_->seats[0].who.id, id = challenge_.id, result](people::Cabinet& cabinet) {
      cabinet.note(&people::Cabinet::challenges, who, id, result);
    });
  }

  void draw_brief(Pen& pen) const {
    constexpr int stars_left = 372;
    const Box panel{menu::body.left, 258, menu::body.width, 58};
    const Box inside = view::grown(panel, -menu::padding);
    pen.panel(panel);
    pen.write(challenge_.name, {inside.left, inside.top - 1}, stars_left - 40,
              menu::aligned(menu::heading, view::Align::Left, 2));
    const std::string_view first = pen.font().first_line(challenge_.about, stars_left - 40);
    pen.write(first, {inside.left, inside.top + 21}, stars_left - 40);
    pen.write(std::string_view{challenge_.about}.substr(std::min(first.size() + 1, challenge_.about.size())),
              {inside.left, inside.top + 33}, stars_left - 40);
    for (int star = 0; star <= std::ssize(challenge_.stars); ++star) {
      const int top = inside.top + star * menu::line_height - 1;
      const bool earned = attempt_.earned.at(star);
      pen.icon(widgets::Icon::Star, {stars_left, top + 3}, earned ? colours::gold : colours::panel);
      pen.write(star == 0 ? challenge_.aim.in_words() : challenge_.stars[star - 1].in_words(), {stars_left + 10, top},
                view::right_of(inside) - stars_left - 10, earned ? menu::heading : menu::plain);
    }
    if (const auto kept = best()) {
      const std::string time = kept->took > 0 ? ", in " + seconds_in_words(kept->took) : "";
      pen.write(fmt::format("Your best: {} of 3{}", kept->stars, time), {stars_left + 10, inside.top + 35}, 200,
                menu::quiet);
    }
  }

  catalogue::Challenge challenge_;
  std::shared_ptr<const GameSetup> setup_;
  std::function<void()> next_;
  lab::Umpire umpire_{challenge_};
  lab::Attempt attempt_;
  std::string verdict_;
  std::string failure_;  // of the last attempt
  Stage stage_ = Stage::Waiting;
  Tick age_ = 0;  // since it was set up, or judged
};

class ChallengePause final : public MenuScreen {
 public:
  ChallengePause(Console& console, ChallengeScreen& challenge) : MenuScreen{console, "pause"}, challenge_{challenge} {}

  void draw(Pen& pen) override { draw_dialog(pen, "Paused", "Play on"); }

 private:
  std::vector<MenuItem> items() override {
    return {button("Start again", "",
                   [this] {
                     back();
                     challenge_.set_up();
                   }),
            button("Stop", "Back to the list of challenges.", [this] { leave_play(console(), challenge_); })};
  }

  ChallengeScreen& challenge_;
};

void ChallengeScreen::pause() {
  if (overlay_is_open()) toggle_overlay();
  console().screens.open(std::make_unique<ChallengePause>(console(), *this));
}

}  // namespace

OwnedScreen challenge_screen(Console& console, catalogue::Challenge challenge, std::function<void()> next) {
  const std::shared_ptr<const GameSetup> setup = for_the_person(console, challenge);
  return std::make_unique<ChallengeScreen>(console, std::move(challenge), setup, std::move(next));
}

}  // namespace toepoke::screens
