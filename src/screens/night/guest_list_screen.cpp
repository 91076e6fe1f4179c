#include <algorithm>

#include <fmt/format.h>

#include "screens/console.hpp"
#include "screens/night/night_screens.hpp"
#include "screens/people/people_grid.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"

namespace toepoke::screens {
namespace {

constexpr int new_name = 0;
constexpr int new_guest = 1;

class GuestListScreen final : public PeopleGrid {
 public:
  GuestListScreen(Console& console, people::Night& night) : PeopleGrid{console, "guest_list"}, night_{night} {
    list_everyone();
  }

  [[nodiscard]] bool hears_everyone() const override { return true; }

  void draw(Pen& pen) override {
    draw_grid(pen, "Who is here?", {console().prompt(Nav::Confirm, "Here, or not"), done_prompt()});
    pen.caption(fmt::format("{} here. There is room for {}.", night_.here().size(), people::most_attendees));
  }

 private:
  [[nodiscard]] std::optional<int> place_of(const Identity& who) const {
    const auto found = std::ranges::find_if(night_.attendees, [&](const people::Attendee& it) {
      return it.who.id == who.id && (who.id != guest || it.who.marker == who.marker);
    });
    return found == night_.attendees.end() ? std::nullopt
                                           : std::optional{static_cast<int>(found - night_.attendees.begin())};
  }

  [[nodiscard]] Plate plate_of(int place) const {
    const people::Attendee& it = night_.attendees[place];
    return it.here ? Plate{{{it.who, it.face}}, "Here", menu::green} : Plate{{{it.who, it.face}}, "Gone"};
  }

  void list_everyone() {
    std::vector<Plate> plates{{.label = "New name", .colour = menu::blue},
                              {.label = "Add a guest", .colour = menu::blue}};
    for (const people::Profile& profile : profiles_by_name(console())) {
      const std::optional<int> place = place_of({.id = profile.id});
      plates.push_back(place ? plate_of(*place) : Plate{likeness_of(console(), profile)});
    }
    for (int place = 0; place < night_.size(); ++place) {
      if (!console().household().find(night_.attendees[place].who.id)) plates.push_back(plate_of(place));
    }
    show(std::move(plates));
  }

  void press_on(int item, Nav nav) override {
    if (nav == Nav::Back) {
      console().play(audio::Sound::Back);
      console().screens.close(*this);
    }
    if (nav != Nav::Confirm) return;
    if (item == new_name) {
      ask_for_a_new_name(console(), [this](PersonId id) { let_in({.id = id}); });
      return;
    }
    const Identity who = item == new_guest ? Identity{} : plate(item).person->who;
    const std::optional<int> place = place_of(who);
    if (place && night_.attendees[*place].here) {
      people::go_home(night_, *place);
      console().play(audio::Sound::Back);
      list_everyone();
    } else {
      let_in(who);
    }
  }

  void let_in(const Identity& who) {
    if (const std::optional<int> place = place_of(who)) {
      if (!night_.attendees[*place].here) people::come_back(night_, *place);
    } else if (night_.size() == people::most_attendees) {
      console().notify(fmt::format("A night has room for {} people.", people::most_attendees));
      return;
    } else if (!people::may_arrive(night_)) {
      console().notify("The first round of this cup is over, and no side in it is short.");
      return;
    } else {
      std::vector<int> worn(night_.attendees.size());
      std::ranges::transform(night_.attendees, worn.begin(), [](const people::Attendee& it) { return it.who.marker; });
      const widgets::Likeness person = likeness_of(console(), identity_of(console(), who.id, std::nullopt, worn));
      people::arrive(night_, {person.who, person.face});
    }
    console().play(audio::Sound::Join);
    list_everyone();
  }

  people::Night& night_;
};

}  // namespace

OwnedScreen guest_list_screen(Console& console, people::Night& night) {
  return std::make_unique<GuestListScreen>(console, night);
}

}  // namespace toepoke::screens
