#include "screens/teams/import_screens.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "imports/import.hpp"
#include "platform/user_files.hpp"
#include "screens/menu_screen.hpp"

namespace toepoke::screens {
namespace {

namespace fs = std::filesystem;

constexpr int list_width = 520;
constexpr int label_room = 290;
constexpr int line_room = 590;

Box list_area() {
  constexpr int under_the_heading = 18;
  return {menu::middle - list_width / 2, menu::body.top + under_the_heading, list_width,
          menu::body.height - under_the_heading - menu::padding};
}

void draw_heading(Pen& pen, std::string_view words) {
  pen.write(pen.font().fitted(words, line_room), {menu::middle, menu::body.top}, line_room,
            menu::central(menu::heading));
}

// A row for each team or formation of a file, with what had to be invented for it.
class ImportedScreen final : public MenuScreen {
 public:
  ImportedScreen(Console& console, const std::vector<imports::Import>& all) : MenuScreen{console, "imported"} {
    const view::Font& font = console.art.match.font;
    for (const imports::Import& one : all) {
      const imports::Saved saved = imports::save(one);
      const std::string about = one.invented.empty() ? "Saved as " + saved.path.filename().string()
                                                     : fmt::format("Invented: {}", fmt::join(one.invented, "; "));
      rows_.push_back(button(font.fitted(one.name, label_room), font.fitted(about, line_room), [this] { back(); }));
      rows_.back().row.value = saved.was_there ? "Already here" : "New";
      added_ += saved.was_there ? 0 : 1;
    }
    are_teams_ = all.front().kind == catalogue::FileKind::Team;
  }

  void draw(Pen& pen) override {
    pen.page("Imported");
    const char* const where = are_teams_ ? "Pick them in any match or cup." : "It is in the tactics for eleven a side.";
    draw_heading(pen, fmt::format("{} of {} new. {}", added_, rows_.size(), where));
    draw_menu(pen, list_area(), widgets::RowSize::Medium);
  }

 private:
  std::vector<MenuItem> items() override { return rows_; }

  std::vector<MenuItem> rows_;
  int added_ = 0;
  bool are_teams_ = true;
};

class ImportScreen final : public MenuScreen {
 public:
  ImportScreen(Console& console, const fs::path& folder) : MenuScreen{console, "import"} { go_to(folder); }

  void draw(Pen& pen) override {
    pen.page("Import teams");
    draw_heading(pen, folder_.string());
    draw_menu(pen, list_area(), widgets::RowSize::Medium);
  }

 private:
  void go_to(fs::path folder) {
    folder_ = std::move(folder);
    files_.clear();
    folders_.clear();
    for (const fs::path& entry : files::contents_of_folder(folder_)) {
      std::error_code gone;
      if (fs::is_directory(entry, gone)) folders_.push_back(entry);
      if (fs::is_regular_file(entry, gone) && imports::may_be_importable(entry)) files_.push_back(entry);
    }
    move_to(0);
  }

  void bring_in(const fs::path& file) {
    const std::vector<imports::Import> all = imports::convert(files::read_bytes(file), file, console().files());
    console().screens.open(std::make_unique<ImportedScreen>(console(), all));
    console().look_over_own_files();
  }

  std::vector<MenuItem> items() override {
    const auto label = [this](const fs::path& path) {
      return console().art.match.font.fitted(path.filename().string(), label_room);
    };
    const char* const wanted = "It reads SWOS's TEAM.nnn and .TAC files, and YSoccer's team JSON.";
    std::vector<MenuItem> all;
    all.reserve(files_.size() + folders_.size() + 1);
    for (const fs::path& file : files_) {
      all.push_back(button(label(file), "None of your files is replaced.", [this, file] { bring_in(file); }));
      all.back().row.value = "Import";
    }
    for (const fs::path& folder : folders_) {
      all.push_back(button(label(folder), wanted, [this, folder] { go_to(folder); }));
      all.back().row.value = "Folder";
    }
    if (folder_.has_relative_path()) {
      all.push_back(button("Up a folder", wanted, [this] { go_to(folder_.parent_path()); }));
    } else {
      for (const fs::path& drive : platform::drives())
        all.push_back(button(drive.string(), wanted, [this, drive] { go_to(drive); }));
    }
    return all;
  }

  fs::path folder_;
  std::vector<fs::path> files_;
  std::vector<fs::path> folders_;
};

}  // namespace

OwnedScreen import_screen(Console& console) { return import_screen(console, platform::downloads_folder()); }

OwnedScreen import_screen(Console& console, const fs::path& folder) {
  return std::make_unique<ImportScreen>(console, folder);
}

}  // namespace toepoke::screens
