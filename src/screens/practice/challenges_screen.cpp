#include <fmt/format.h>

#include "screens/console.hpp"
#include "screens/grid_screen.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"
#include "screens/practice/practice_screens.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

using catalogue::FileKind;

class ChallengesScreen final : public GridScreen {
 public:
  explicit ChallengesScreen(Console& console) : GridScreen{console, "challenges"} {
    if (all_.empty()) throw FileError{"there are no challenges; `toepoke check` says what is wrong with them"};
    const auto untried =
        std::ranges::find_if(all_, [this](const catalogue::Listing& it) { return best_at(it).stars == 0; });
    if (untried != all_.end()) move_to(static_cast<int>(untried - all_.begin()));
  }

  void draw(Pen& pen) override {
    int stars = 0;
    for (const catalogue::Listing& challenge : all_) stars += best_at(challenge).stars;
    const std::string whose =
        person_in_hand(console()).id == guest ? "You have" : person_in_hand(console()).title() + " has";
    draw_grid(pen, "Challenges",
              {console().prompt(Nav::Confirm, "Try it"), console().prompt(Nav::Back, "Back"),
               console().prompt(Nav::Option, fmt::format("{} {} of {} stars. Who is playing?", whose, stars,
                                                         catalogue::most_stars * count()))});
    pen.caption(all_[chosen()].about);
  }

 private:
  [[nodiscard]] int count() const override { return static_cast<int>(all_.size()); }
  [[nodiscard]] bool start_picks() const override { return true; }

  [[nodiscard]] std::string key_of(const std::string& id) const {
    const catalogue::DataFile* const file = console().files().find(FileKind::Challenge, id);
    return file && file->own ? std::string{people::home_made} + id : id;
  }

  [[nodiscard]] people::Best best_at(const catalogue::Listing& challenge) const {
    const people::Cabinet& cabinet = console().household().cabinet;
    return cabinet.best(&people::Cabinet::challenges, person_in_hand(console()).id, key_of(challenge.id))
        .value_or(people::Best{});
  }

  void press_on(int item, Nav nav) override {
    if (nav == Nav::Back) {
      console().play(audio::Sound::Back);
      console().screens.close(*this);
    } else if (nav == Nav::Confirm) {
      console().play(audio::Sound::Choose);
      open(item);
    } else if (nav == Nav::Option) {
      console().screens.open(person_picker(console(), "Who is playing?", [this](PersonId person) {
        console().evening.settle(identity_of(console(), person, console().in_hand()), console().in_hand());
      }));
    }
  }

  void open(int item) {
    const catalogue::DataFiles& files = console().files();
    const std::string& id = all_[item].id;
    move_to(item);
    console().screens.open(challenge_screen(
        console(), catalogue::read_challenge(files.read(FileKind::Challenge, id), key_of(id), files), [this, item] {
          if (item + 1 < count()) open(item + 1);
        }));
  }

  void draw_item(Pen& pen, int item, Box plate) const override {
    constexpr int number_room = 22;
    constexpr int stars_room = 36;
    const int stars = best_at(all_[item]).stars;
    const int y = plate.top + plate.height / 2;
    const Ramp& unchosen = stars > 0 ? menu::blue : colours::panel;
    const view::TextStyle style = item == chosen() || stars > 0 ? view::TextStyle{.outline = true} : menu::plain;
    view::draw_raised_plate(pen.painter(), plate, item == chosen() ? menu::lit : unchosen);
    pen.write(std::to_string(item + 1), {plate.left + 4, y - 4}, number_room, style);
    pen.write(all_[item].name, {plate.left + number_room, y - 4}, plate.width - number_room - stars_room, style);
    for (int star = 0; star < catalogue::most_stars; ++star)
      pen.icon(widgets::Icon::Star, {view::right_of(plate) - 28 + 10 * star, y - 1},
               star < stars ? colours::gold : colours::panel);
  }

  std::vector<catalogue::Listing> all_ = console().catalogue().listings(FileKind::Challenge);
};

}  // namespace

OwnedScreen challenges_screen(Console& console) { return std::make_unique<ChallengesScreen>(console); }

Identity person_in_hand(const Console& console) {
  return identity_of(console, likely_holder_of(console, console.in_hand()), console.in_hand());
}

std::string seconds_in_words(Tick ticks) { return fmt::format("{:.1f} s", to_seconds(ticks)); }

}  // namespace toepoke::screens
