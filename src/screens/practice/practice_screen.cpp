#include "screens/practice/practice_screen.hpp"

#include "catalogue/catalogue.hpp"
#include "catalogue/drill_file.hpp"
#include "screens/menu_screen.hpp"
#include "screens/practice/drill_screen.hpp"

namespace toepoke {
namespace {

class PracticeScreen final : public MenuScreen {
 public:
  explicit PracticeScreen(Console& console) : MenuScreen{console, "practice"} { suggest_a_drill(); }

  void resume() override { suggest_a_drill(); }

  void draw(Pen& pen) override {
    constexpr int width = 280;
    const int height = std::min(height_of_rows(static_cast<int>(items().size()), RowSize::Large), menu::body.height);
    pen.page("Practice");
    draw_menu(pen, centred({menu::middle, 178}, {width, height}), RowSize::Large);
  }

 private:
  [[nodiscard]] bool passed(const Listing& drill) const { return console().settings.drills_passed.contains(drill.id); }

  // The first that is still to be passed, from the last one tried.
  void suggest_a_drill() {
    const auto next = std::find_if_not(drills_.begin() + last_tried_, drills_.end(),
                                       [this](const Listing& drill) { return passed(drill); });
    if (next != drills_.end()) move_to(static_cast<int>(next - drills_.begin()));
  }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> all;
    for (int place = 0; place < std::ssize(drills_); ++place) {
      const Listing& drill = drills_[place];
      all.push_back(button(drill.name, drill.about, [this, &drill, place] {
        last_tried_ = place;
        const DataFiles& files = console().files();
        console().screens.open(
            drill_screen(console(), read_drill(files.read(FileKind::Drill, drill.id), drill.id, files)));
      }));
      all.back().row.starred = passed(drill);
    }
    all.push_back(button("Back", "", [this] { back(); }));
    return all;
  }

  std::vector<Listing> drills_ = console().catalogue().listings(FileKind::Drill);
  int last_tried_ = 0;
};

}  // namespace

OwnedScreen practice_screen(Console& console) { return std::make_unique<PracticeScreen>(console); }

}  // namespace toepoke
