#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "people/rota.hpp"
#include "people/timetable.hpp"
#include "saves/night_file.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/night/next_match.hpp"
#include "screens/night/night_screens.hpp"
#include "screens/night/night_words.hpp"

namespace toepoke::screens {
namespace {

using people::NightFormat;

constexpr auto lengths =
    std::to_array({people::shortest_night, 15, 20, 30, 45, 60, 90, 120, 180, 240, people::longest_night});
constexpr auto format_help = names_of<NightFormat>(
    {{NightFormat::Rotation, "A new partner each time, and the same turns for all."},
     {NightFormat::WinnerStays, "The losers give up their pads. After three wins, so do the winners."},
     {NightFormat::League, "Even sides are picked, and each plays all the others."},
     {NightFormat::Cup, "Even sides are picked. Lose once and you are out."}});

std::string today() {
  const std::time_t now = std::time(nullptr);
  return fmt::format("{:%Y-%m-%d}", *std::localtime(&now));
}

class NewNightScreen final : public MenuScreen {
 public:
  explicit NewNightScreen(Console& console) : MenuScreen{console, "new_night"} { load_mode(); }

  void resume() override { move_to(night_.size() < 2 ? 0 : static_cast<int>(items().size()) - 1); }

  void press(const Press& press) override {
    MenuScreen::press(press);
    if (mode_.id != night_.rules.mode) load_mode();
  }

  void draw(Pen& pen) override {
    constexpr int width = 320;
    constexpr int pitch = 36;
    pen.page("A new night");
    for (int place = 0; place < night_.size(); ++place) {
      const people::Attendee& attendee = night_.attendees[place];
      widgets::draw_figure(pen, {attendee.who, attendee.face}, view::Portraits::Pose::Standing,
                           {menu::middle + pitch * (2 * place + 1 - night_.size()) / 2, 100}, 2);
    }
    if (night_.size() == 0)
      pen.write("Nobody is here yet", {menu::middle, 68}, menu::body.width, menu::central(menu::quiet, 2));
    pen.write(outlook(), {menu::middle, 116}, menu::body.width, menu::central(menu::heading));
    draw_menu(pen, {menu::middle - width / 2, 136, width, 176}, widgets::RowSize::Small);
  }

 private:
  void load_mode() { mode_ = catalogue::load_setup({.mode = night_.rules.mode}, console().files()).match.mode; }
  [[nodiscard]] int places() const { return places_to_play(console(), night_.rules, mode_); }

  // As it would begin. Crews are fixed, and so are no larger than can play now.
  [[nodiscard]] people::Night planned() const {
    people::Night night = night_;
    if (night.rules.has_crews()) night.rules.per_side = std::min(night.rules.per_side, places() / 2);
    std::vector<int> ratings;
    ratings.reserve(night.attendees.size());
    for (const people::Attendee& attendee : night.attendees)
      ratings.push_back(console().household().rating_of(attendee.who.id));
    people::form_crews(night, ratings);
    people::plan(night, places());
    return night;
  }

  [[nodiscard]] std::string outlook() const {
    if (night_.size() < 2) return "A night needs two people, and two pads or a keyboard.";
    const people::Night night = planned();
    return fmt::format("{} people, {} a side. {} match{} of {:g} min: about {}.", night.size(),
                       people::people_a_side(night, places()), night.planned, night.planned == 1 ? "" : "es",
                       people::minutes_for_the_next(night), duration_text(people::minutes_to_come(night)));
  }

  std::vector<MenuItem> items() override {
    people::NightRules& rules = night_.rules;
    std::vector all{
        button("Who is here", "Tick them off, or add new names. Others can come later.",
               [this] { console().screens.open(guest_list_screen(console(), night_)); }),
        dial("Format", std::string{title_of(rules.format)}, std::string{name_of(rules.format, format_help)},
             [&rules](int step) { rules.format = stepped(rules.format, step, people::night_format_names); }),
        dial("We have", duration_text(rules.minutes), "The matches are fitted into it.",
             [&rules](int step) {
               const auto place = static_cast<int>(std::ranges::lower_bound(lengths, rules.minutes) - lengths.begin());
               rules.minutes = lengths.at(stepped(place, step, lengths.size()));
             }),
        dial("People a side", fmt::format("Up to {}", rules.per_side), "Fewer play if there are not pads enough.",
             [&rules](int step) { rules.per_side = stepped(rules.per_side - 1, step, people::most_on_a_side) + 1; }),
        toggle("Keyboard", rules.keyboard, "On: up to two play on it when the pads run out."),
        dial_through("Mode", modes_, rules.mode),
        level_teams_toggle(rules.level_teams),
        fair_handicaps_toggle(rules.handicaps),
        toggle("The wheel", rules.wheel, "It picks a modifier for each match: a beach ball, giant goals and more."),
        button("Start the night", "It saves itself after every match.", [this] { begin(); })};
    all.back().row.leads_on = true;
    return all;
  }

  void begin() {
    if (night_.size() < 2) {
      console().notify("Say who is here first. A night needs two people.");
      move_to(0);
      return;
    }
    night_.date = today();
    night_.seed = console().next_seed();
    // Or the order in which they were ticked would be the draw.
    Random{night_.seed}.shuffle(std::span{night_.attendees});
    OpenNight open{planned(), files::SharedSave{saves::new_night_path(night_)}, console().now()};
    open.save(console());
    console().screens.replace(*this, night_screen(console(), std::move(open)));
  }

  people::Night night_;
  Mode mode_;
  std::vector<catalogue::Listing> modes_ = console().catalogue().listings(catalogue::FileKind::Mode);
};

}  // namespace

OwnedScreen new_night_screen(Console& console) { return std::make_unique<NewNightScreen>(console); }

}  // namespace toepoke::screens
