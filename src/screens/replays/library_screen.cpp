#include "screens/replays/library_screen.hpp"

#include "replay/library.hpp"
#include "screens/menu_screen.hpp"
#include "screens/replays/viewer_screen.hpp"
#include "view/times.hpp"

namespace toepoke {
namespace {

class LibraryScreen final : public MenuScreen {
 public:
  explicit LibraryScreen(Console& console) : MenuScreen{console, "replays"} {}

  // A goal may have been saved out of a match.
  void resume() override { saved_ = saved_replays(); }

  void draw(Pen& pen) override {
    constexpr int width = 520;
    pen.page("Replays");
    Box area{menu::middle - width / 2, menu::body.top + menu::padding, width, menu::body.height - 2 * menu::padding};
    if (saved_.empty()) {
      pen.paragraph("Nothing is saved yet. Save a goal during its replay, or a whole match at full time.",
                    {area.left, 130, width, 3 * menu::line_height});
      area = centred({menu::middle, 180}, {160, height_of_rows(1, RowSize::Medium)});
    }
    draw_menu(pen, area, RowSize::Medium);
  }

 private:
  std::vector<MenuItem> items() override {
    if (saved_.empty()) return {button("Back", "", [this] { back(); })};
    std::vector<MenuItem> all;
    for (const SavedReplay& saved : saved_) {
      all.push_back(button(saved.label.title, saved.path.filename().string(),
                           [&] { console().screens.open(viewer_screen(console(), load_replay(saved.path))); }));
      all.back().row.value =
          saved.saved + "    " + (saved.label.length > 0 ? minutes_and_seconds(saved.label.length) : "?");
    }
    return all;
  }

  std::vector<SavedReplay> saved_ = saved_replays();
};

}  // namespace

OwnedScreen library_screen(Console& console) { return std::make_unique<LibraryScreen>(console); }

}  // namespace toepoke
