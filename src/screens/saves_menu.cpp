#include "screens/saves_menu.hpp"

#include <algorithm>

#include "core/file_error.hpp"
#include "platform/user_files.hpp"
#include "screens/question_screen.hpp"

namespace toepoke::screens {

SavesMenu::Save SavesMenu::unreadable(const std::filesystem::path& file) {
  return {file, file.filename().string(), "This save cannot be opened. Choose it to see why."};
}

std::vector<SavesMenu::Save> SavesMenu::each_of(const std::vector<std::filesystem::path>& files,
                                                const std::function<Save(const std::filesystem::path&)>& describe) {
  std::vector<Save> all;
  for (const std::filesystem::path& file : files) {
    try {
      all.push_back(describe(file));
    } catch (const FileError&) {
      all.push_back(unreadable(file));
    }
  }
  return all;
}

const std::vector<SavesMenu::Save>& SavesMenu::saves() {
  if (!saves_) {
    saves_.emplace();
    console().guarded([this] { saves_ = read_saves(); });
  }
  return *saves_;
}

// The one that was last played comes first.
void SavesMenu::resume() {
  console().roster.clear();
  const bool was_on_a_save = on_a_save();
  const std::size_t before = saves().size();
  saves_.reset();
  if (was_on_a_save || saves().size() != before) move_to(0);
}

void SavesMenu::press(const Press& press) {
  if (press.nav != Nav::Extra || !on_a_save()) {
    MenuScreen::press(press);
    return;
  }
  const Save& save = saves()[chosen()];
  const auto remove = [this, file = save.file] {
    delete_save(file);
    saves_.reset();
  };
  console().screens.open(question_screen(console(), {question_name_, "Delete it?", button("Keep it", save.label, {}),
                                                     button("Delete it", "This cannot be undone.", remove), title_}));
}

void SavesMenu::delete_save(const std::filesystem::path& file) { platform::delete_file(file); }

void SavesMenu::draw(Pen& pen) {
  constexpr int width = 440;
  const int height = std::min(widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Large), 236);
  pen.page(title_);
  draw_menu(pen, view::centred({menu::middle, 170}, {width, height}), widgets::RowSize::Large);
  if (on_a_save()) pen.write(std::array{console().prompt(Nav::Extra, "Delete")}, {menu::middle, 304}, width);
}

std::vector<MenuItem> SavesMenu::items() {
  std::vector<MenuItem> all;
  for (const Save& save : saves())
    all.push_back(button(save.label, save.about, [this, file = save.file] { open(file); }));
  std::ranges::move(other_items(), std::back_inserter(all));
  return all;
}

}  // namespace toepoke::screens
