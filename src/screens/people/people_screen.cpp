#include "screens/console.hpp"
#include "screens/people/people_grid.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"

namespace toepoke::screens {
namespace {

class PeopleScreen final : public PeopleGrid {
 public:
  PeopleScreen(Console& console, std::string title, std::function<void(PersonId)> picked)
      : PeopleGrid{console, "people"}, title_{std::move(title)}, picked_{std::move(picked)} {
    list_everyone();
  }

  void resume() override { list_everyone(); }

  void draw(Pen& pen) override {
    draw_grid(pen, title_, {console().prompt(Nav::Confirm, "Choose"), console().prompt(Nav::Back, "Back")});
    pen.caption("A name keeps its face, marker, assists, controls and rating, on any pad.");
  }

 private:
  [[nodiscard]] bool start_picks() const override { return true; }

  void list_everyone() {
    std::vector<Plate> plates{{.label = "New name", .colour = menu::blue}};
    for (const people::Profile& profile : profiles_by_name(console()))
      plates.push_back({likeness_of(console(), profile), std::to_string(profile.rating)});
    show(std::move(plates));
  }

  void press_on(int item, Nav nav) override {
    if (nav != Nav::Confirm && nav != Nav::Back) return;
    console().play(nav == Nav::Back ? audio::Sound::Back : audio::Sound::Choose);
    if (nav == Nav::Back) {
      console().screens.close(*this);
    } else if (const auto& person = plate(item).person) {
      pick(person->who.id);
    } else {
      ask_for_a_new_name(console(), [this](PersonId id) { pick(id); });
    }
  }

  void pick(PersonId id) {
    if (!picked_) {
      console().screens.open(profile_screen(console(), id));
      return;
    }
    console().screens.close(*this);
    picked_(id);
  }

  std::string title_;
  std::function<void(PersonId)> picked_;
};

}  // namespace

OwnedScreen people_screen(Console& console) { return person_picker(console, "People", {}); }

OwnedScreen person_picker(Console& console, std::string title, std::function<void(PersonId)> picked) {
  return std::make_unique<PeopleScreen>(console, std::move(title), std::move(picked));
}

}  // namespace toepoke::screens
