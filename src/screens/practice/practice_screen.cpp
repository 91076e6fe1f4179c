
#include "catalogue/catalogue.hpp"
#include "catalogue/drill_file.hpp"
#include "screens/menu_screen.hpp"
#include "screens/practice/practice_screens.hpp"

namespace toepoke::screens {
namespace {

class PracticeScreen final : public MenuScreen {
 public:
  explicit PracticeScreen(Console& console) : MenuScreen{console, "practice"} { suggest_a_drill(); }

  void resume() override { suggest_a_drill(); }

  void draw(Pen& pen) override {
    constexpr int width = 280;
    const int height =
        std::min(widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Large), menu::body.height);
    pen.page("Practice");
    draw_menu(pen, view::centred({menu::middle, 178}, {width, height}), widgets::RowSize::Large);
  }

 private:
  [[nodiscard]] bool passed(const catalogue::Listing& drill) const {
    return console().settings.drills_passed.contains(drill.id);
  }

  // The first that is still to be passed, from the last one tried.
  void suggest_a_drill() {
    const auto next = std::find_if_not(drills_.begin() + last_tried_, drills_.end(),
                                       [this](const catalogue::Listing& drill) { return passed(drill); });
    if (next != drills_.end()) move_to(static_cast<int>(next - drills_.begin()));
  }

  std::vector<MenuItem> items() override {
    const PersonId who = person_in_hand(console()).id;
    std::vector<MenuItem> all;
    for (int place = 0; place < std::ssize(drills_); ++place) {
      const catalogue::Listing& drill = drills_[place];
      const auto best = console().household().cabinet.best(&people::Cabinet::drills, who, drill.id);
      const std::string record = best ? " Your best is " + seconds_in_words(best->took) + "." : "";
      all.push_back(button(drill.name, drill.about + record, [this, &drill, place] {
        last_tried_ = place;
        const catalogue::DataFiles& files = console().files();
        console().screens.open(drill_screen(
            console(), catalogue::read_drill(files.read(catalogue::FileKind::Drill, drill.id), drill.id, files)));
      }));
      all.back().row.starred = passed(drill);
    }
    all.push_back(button("Back", "", [this] { back(); }));
    return all;
  }

  std::vector<catalogue::Listing> drills_ = console().catalogue().listings(catalogue::FileKind::Drill);
  int last_tried_ = 0;
};

}  // namespace

OwnedScreen practice_screen(Console& console) { return std::make_unique<PracticeScreen>(console); }

}  // namespace toepoke::screens
