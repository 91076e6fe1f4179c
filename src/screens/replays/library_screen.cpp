#include "replay/library.hpp"
#include "screens/menu_screen.hpp"
#include "screens/replays/replay_screens.hpp"
#include "view/times.hpp"

namespace toepoke::screens {
namespace {

class LibraryScreen final : public MenuScreen {
 public:
  explicit LibraryScreen(Console& console) : MenuScreen{console, "replays"} {}

  // A goal may have been saved out of a match.
  void resume() override { saved_ = replay::saved_replays(); }

  void draw(Pen& pen) override {
    constexpr int width = 520;
    pen.page("Replays");
    Box area{menu::middle - width / 2, menu::body.top + menu::padding, width, menu::body.height - 2 * menu::padding};
    if (saved_.empty()) {
      pen.paragraph("Nothing is saved yet. Save a goal during its replay, or a whole match at full time.",
                    {area.left, 130, width, 3 * menu::line_height});
      area = view::centred({menu::middle, 180}, {160, widgets::height_of_rows(1, widgets::RowSize::Medium)});
    }
    draw_menu(pen, area, widgets::RowSize::Medium);
  }

 private:
  std::vector<MenuItem> items() override {
    if (saved_.empty()) return {button("Back", "", [this] { back(); })};
    std::vector<MenuItem> all;
    for (const replay::SavedReplay& saved : saved_) {
      all.push_back(button(saved.label.title, saved.path.filename().string(),
                           [&] { console().screens.open(viewer_screen(console(), replay::load_replay(saved.path))); }));
      all.back().row.value =
          saved.saved + "    " + (saved.label.length > 0 ? view::minutes_and_seconds(saved.label.length) : "?");
    }
    return all;
  }

  std::vector<replay::SavedReplay> saved_ = replay::saved_replays();
};

}  // namespace

OwnedScreen library_screen(Console& console) { return std::make_unique<LibraryScreen>(console); }

}  // namespace toepoke::screens
