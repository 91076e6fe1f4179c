#include <algorithm>

#include "people/timetable.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/menus/menus.hpp"
#include "screens/night/next_match.hpp"
#include "screens/night/night_screens.hpp"
#include "screens/night/night_words.hpp"
#include "screens/question_screen.hpp"

namespace toepoke::screens {
namespace {

constexpr int time_step = 10;  // minutes
constexpr Tick lit_for = 30;

class NightScreen final : public MenuScreen {
 public:
  NightScreen(Console& console, OpenNight open) : MenuScreen{console, "night"}, open_{std::move(open)} {
    if (!console.catalogue().offers(catalogue::FileKind::Mode, night().rules.mode)) {
      console.notify("This night's mode is missing or damaged, so the usual one is back.");
      night().rules.mode = people::NightRules{}.mode;
    }
    load_mode();
    keep_markers();
  }

  // Those who sat out the last match may be next.
  [[nodiscard]] bool hears_everyone() const override { return true; }

  void resume() override {
    console().roster.clear();
    move_to(0);
    if (guest_list_has_changed()) {
      keep_markers();
      plan_again();
    }
  }

  void leave() override {
    console().evening.forget_who_held_what();
    if (night().ended || open_.file.changed_elsewhere()) return;
    if (guest_list_has_changed()) people::plan(night(), places());
    open_.save(console());
  }

  void tick() override {
    open_.count_the_time(console());
    if (night().ended) console().screens.replace(*this, podium_screen(console(), night()));
  }

  void press(const Press& press) override {
    if (night().ended) return;
    pressing_ = {press.device, console().now()};
    if (open_.catch_up(console())) {
      load_mode();
    } else {
      MenuScreen::press(press);
    }
  }

  void draw(Pen& pen) override {
    constexpr int side_width = 262;
    const Box side{view::right_of(menu::body) - side_width, menu::body.top - 2, side_width, menu::body.height + 2};
    pen.page(title_of(night().rules.format));
    widgets::draw_people_table(pen, table_for(night()),
                               {menu::body.left - 4, side.top, menu::body.width - side_width - 8, side.height});
    if (const std::optional<NextMatch> match = next_match_of(console(), night(), mode_)) {
      const bool lit = console().now() - pressing_.second < lit_for;
      widgets::draw_next_up(
          pen, announcement_of(console(), night(), *match, lit ? std::optional{pressing_.first} : std::nullopt),
          {side.left, side.top}, side.width);
    } else {
      pen.paragraph(night().all_played() ? "That was the last match." : "There is nobody left to make a match of.",
                    {side.left, side.top + 60, side.width, 24}, menu::heading);
    }
    const int height = widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Small);
    draw_menu(pen, {side.left + 8, view::bottom_of(side) - height - 4, side.width - 10, height},
              widgets::RowSize::Small, "Leave for now");
  }

 private:
  people::Night& night() { return open_.night; }

  void load_mode() { mode_ = catalogue::load_setup({.mode = night().rules.mode}, console().files()).match.mode; }

  void keep_markers() {
    for (const people::Attendee& attendee : night().attendees) console().evening.settle(attendee.who, std::nullopt);
  }

  bool guest_list_has_changed() {
    const auto before = std::exchange(attendees_before_, std::nullopt);
    return before && *before != night().attendees;
  }

  [[nodiscard]] int places() const { return places_to_play(console(), open_.night.rules, mode_); }

  void plan_again() {
    people::plan(night(), places());
    open_.save(console());
  }

  void record(const people::LineUp& sides, const Game& game) {
    open_.record(console(), sides, game);
    people::cut_to_fit(night(), places());
    open_.save(console());
  }

  [[nodiscard]] int minutes_left() const {
    return std::max(open_.night.rules.minutes - open_.night.seconds_spent / 60, 0);
  }

  std::vector<MenuItem> items() override {
    MenuItem mode = dial_through("Mode", modes_, night().rules.mode);
    mode.turn = [this, turn = mode.turn](int step) {
      turn(step);
      load_mode();
      open_.save(console());
    };
    std::vector all{button("Kick off", "Not sure which pad is yours? Tap a shoulder button, and its line lights up.",
                           [this] { kick_off(); }),
                    button("Who is here", "For somebody who has just come, or has to go.",
                           [this] {
                             attendees_before_ = night().attendees;
                             console().screens.open(guest_list_screen(console(), night()));
                           }),
                    dial("Time left", duration_text(minutes_left()), "The matches to come are fitted into it.",
                         [this](int step) { change_time(step); }),
                    mode, button("End the night", "Go to the podium now.", [this] { ask_whether_to_end(); })};
    if (night().all_played()) all.front() = button("The podium", "Or add some time, and play on.", [this] { end(); });
    all.front().row.leads_on = true;
    return all;
  }

  void change_time(int step) {
    const int left = std::clamp(minutes_left() + step * time_step, people::shortest_night, people::longest_night);
    night().rules.minutes = night().seconds_spent / 60 + left;
    plan_again();
  }

  void end() {
    night().ended = true;
    if (night().played() > 0) {
      open_.save(console());
      return;
    }
    std::error_code kept;
    std::filesystem::remove(open_.file.path(), kept);
    console().screens.close(*this);
  }

  // Pads go to sleep, and two against two should not turn into one against one unnoticed.
  void ask_whether_to_play_short() {
    const auto go_on = [this] {
      pads_last_used_ = 0;
      plan_again();
      kick_off();
    };
    console().screens.open(question_screen(
        console(), {"missing_pad", "A pad is missing", button("Wait for it", "Plug it in, or wake it up.", {}),
                    button("Play without it", "Fewer play, or somebody takes the keyboard.", go_on),
                    std::string{title_of(night().rules.format)}}));
  }

  void ask_whether_to_end() {
    console().screens.open(
        question_screen(console(), {"end_night", "End the night?", button("Play on", "", {}),
                                    button("End it", "No more matches can be added to it.", [this] { end(); }),
                                    std::string{title_of(night().rules.format)}}));
  }

  void kick_off() {
    if (night().all_played()) {
      end();
    } else if (std::ssize(console().devices.pads_plugged_in()) < pads_last_used_) {
      ask_whether_to_play_short();
    } else if (!next_match_of(console(), night(), mode_)) {
      console().notify("There is nobody left to make a match of. Add somebody, or end the night.");
    } else if (night().rules.wheel) {
      spin_the_wheel(console(), mode_, {}, night().seed, night().played(),
                     [this](const auto& modifier) { play(modifier); });
    } else {
      play(std::nullopt);
    }
  }

  // A pad may have been unplugged while the wheel spun, so the match is made again.
  void play(const std::optional<std::string>& modifier) {
    NextMatch match = *next_match_of(console(), night(), mode_);
    if (modifier) match.options.modifiers = {*modifier};
    GameSetup setup = catalogue::load_setup(match.options, console().files());
    setup.match.is_final = match.is_final;
    MatchPlan plan{.setup = std::make_shared<const GameSetup>(std::move(setup)),
                   .seed = console().next_seed(),
                   .record_result = [this, sides = match.sides](const Game& game) { record(sides, game); },
                   .suggests_handicaps = night().rules.handicaps,
                   .people_are_settled = true,
                   .sequel = Sequel{[this] { return night().all_played() ? "The podium" : "Next match"; },
                                    [this] { kick_off(); }, [this] { return next_up(); }},
                   .opening = match.is_final ? Opening::Full : Opening::LineUps};
    console().roster.clear();
    for (const auto& [device, seat] : match.people) console().roster.join(*device, seat);
    pads_last_used_ =
        std::ranges::count_if(match.people, [](const input::Person& person) { return input::is_pad(*person.device); });
    console().screens.open(match_for_those_who_joined(console(), std::move(plan)));
  }

  std::optional<widgets::NextUp> next_up() {
    const std::optional<NextMatch> match = next_match_of(console(), night(), mode_);
    return match ? std::optional{announcement_of(console(), night(), *match)} : std::nullopt;
  }

  OpenNight open_;
  std::ptrdiff_t pads_last_used_ = 0;
  Mode mode_;
  std::vector<catalogue::Listing> modes_ = console().catalogue().listings(catalogue::FileKind::Mode);
  std::optional<std::vector<people::Attendee>> attendees_before_;  // while the guest list is open
  std::pair<Device, Tick> pressing_{Device::Keys, long_ago};
};

}  // namespace

OwnedScreen night_screen(Console& console, OpenNight night) {
  return std::make_unique<NightScreen>(console, std::move(night));
}

}  // namespace toepoke::screens
