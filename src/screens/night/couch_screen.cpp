#include <algorithm>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "saves/night_file.hpp"
#include "screens/night/night_screens.hpp"
#include "screens/night/night_words.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/saves_menu.hpp"

namespace toepoke::screens {
namespace {

std::string label_of(const people::Night& night) {
  if (!night.ended) return "Go on with " + night.date;
  const std::vector<people::Standing> table = people::table_of(night);
  const bool alone = table.front().crew.size() == 1 && std::ranges::count(table, 1, &people::Standing::place) == 1;
  return fmt::format("{}: {}{}", night.date, night.attendees[table.front().crew.front()].who.title(),
                     alone ? "" : " & co");
}

// Those that are over, or else those that are not, with the ways to everything else.
class NightsScreen final : public SavesMenu {
 public:
  NightsScreen(Console& console, bool past)
      : SavesMenu{console, past ? "past_nights" : "couch", "delete_night", past ? "Past nights" : "Couch night"},
        past_{past} {}

 private:
  std::vector<Save> read_saves() override {
    std::vector<Save> all;
    for (const std::filesystem::path& file : saves::saved_nights()) {
      try {
        const people::Night night = open_night(console(), file).night;
        if (night.ended != past_) continue;
        all.push_back(
            {file, label_of(night),
             fmt::format("{}. {} people, and {} played.", title_of(night.rules.format), night.size(), night.played())});
      } catch (const FileError&) {
        if (!past_) all.push_back(unreadable(file));
      }
    }
    return all;
  }

  void open(const std::filesystem::path& file) override {
    OpenNight open = open_night(console(), file);
    console().screens.open(open.night.ended ? podium_screen(console(), open.night)
                                            : night_screen(console(), std::move(open)));
  }

  std::vector<MenuItem> other_items() override {
    if (past_ && !saves().empty()) return {};
    if (past_) return {button("None yet", "A night is kept here once it has ended.", [this] { back(); })};

    const auto opens = [this](OwnedScreen (*screen)(Console&)) {
      return [this, screen] { console().screens.open(screen(console())); };
    };
    std::vector all{button("A new night", "Say who is here and how long you have. The game does the rest.",
                           opens(new_night_screen)),
                    button("People", "Names, faces, markers, handicaps and controls.", opens(people_screen)),
                    button("Rivalries", "Ratings, streaks, head-to-head records and the best partnerships.",
                           opens(rivalries_screen)),
                    button("Past nights", "Who won them, and who got which award.",
                           [this] { console().screens.open(std::make_unique<NightsScreen>(console(), true)); })};
    all.front().row.leads_on = true;
    return all;
  }

  bool past_;
};

}  // namespace

OwnedScreen couch_screen(Console& console) { return std::make_unique<NightsScreen>(console, false); }

}  // namespace toepoke::screens
