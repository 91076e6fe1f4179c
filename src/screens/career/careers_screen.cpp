#include <algorithm>

#include <fmt/format.h>

#include "career/news.hpp"
#include "platform/user_files.hpp"
#include "saves/career_file.hpp"
#include "screens/career/career_screens.hpp"
#include "screens/career/open_career.hpp"
#include "screens/saves_menu.hpp"

namespace toepoke::screens {

namespace fs = std::filesystem;

namespace {

class CareersScreen final : public SavesMenu {
 public:
  explicit CareersScreen(Console& console) : SavesMenu{console, "careers", "delete_career", "Career"} {}

 private:
  Save described(const fs::path& file) {
    const career::World world = saves::read_career(files::Yaml::load(file), console().files());
    const auto ours = std::ranges::find(world.clubs, true, &career::Club::people);
    if (ours == world.clubs.end()) throw FileError{"nobody runs a club in it"};
    const auto club = static_cast<int>(ours - world.clubs.begin());
    return {file, console().art.match.font.fitted(fmt::format("{}, season {}", ours->colours.name, world.season), 210),
            fmt::format("Go on with it: {} in {}, {}. In {}.", career::ordinal(world.place_of(club)),
                        career::division_name(world.division_of(club)), world.rules.mode, file.filename().string())};
  }

  std::vector<Save> read_saves() override {
    return each_of(saves::saved_careers(), [this](const fs::path& file) { return described(file); });
  }

  void open(const fs::path& file) override {
    console().screens.open(career_screen(console(), open_career(console(), file)));
  }

  void delete_save(const fs::path& file) override {
    platform::delete_file(file);
    platform::delete_file(saves::previous_save_of(file));
  }

  std::vector<MenuItem> other_items() override {
    std::vector all{button("New career", "Start at the bottom of four divisions. A season is two evenings.",
                           [this] { console().screens.open(new_career_screen(console())); })};
    all.back().row.leads_on = true;
    return all;
  }
};

}  // namespace

OwnedScreen careers_screen(Console& console) { return std::make_unique<CareersScreen>(console); }

}  // namespace toepoke::screens
