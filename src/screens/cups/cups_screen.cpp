
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "saves/campaign_file.hpp"
#include "screens/cups/cup_screens.hpp"
#include "screens/saves_menu.hpp"
#include "widgets/cup_words.hpp"

namespace toepoke::screens {

namespace fs = std::filesystem;

namespace {

constexpr auto kind_help =
    words("Groups of four, and then a knockout.", "Lose once and you are out.", "Everybody plays everybody.");

class CupsScreen final : public SavesMenu {
 public:
  explicit CupsScreen(Console& console) : SavesMenu{console, "cups", "delete_cup", "Cups and leagues"} {}

 private:
  Save described(const fs::path& file) {
    const saves::Campaign campaign = open_cup(console(), file).campaign;
    const Competition& competition = campaign.competition;
    std::vector<std::string> people;
    for (const saves::Entrant& entrant : campaign.entrants) {
      if (entrant.people) people.push_back(entrant.team.short_name);
    }
    if (people.size() > 6) people = {fmt::format("{} teams", people.size())};
    const std::string stage = competition.finished()
                                  ? "won by " + campaign.entrants[competition.champion()].team.short_name
                                  : widgets::round_name(competition, competition.round());
    return {file, fmt::format("{}: {}", widgets::title_of(campaign.rules.format.kind), stage),
            fmt::format("Go on with {}. {} teams, {}. In {}.",
                        people.empty() ? "watching" : fmt::to_string(fmt::join(people, ", ")), campaign.entrants.size(),
                        campaign.rules.mode, file.filename().string())};
  }

  std::vector<Save> read_saves() override {
    return each_of(saves::saved_campaigns(), [this](const fs::path& file) { return described(file); });
  }

  void open(const fs::path& file) override {
    console().screens.open(chart_screen(console(), open_cup(console(), file)));
  }

  std::vector<MenuItem> other_items() override {
    std::vector<MenuItem> all;
    for (const auto kind : {CompetitionKind::WorldCup, CompetitionKind::Knockout, CompetitionKind::League}) {
      all.push_back(button(fmt::format("New {}", widgets::title_of(kind)), std::string{name_of(kind, kind_help)},
                           [this, kind] { console().screens.open(new_cup_screen(console(), kind)); }));
      all.back().row.leads_on = true;
    }
    return all;
  }
};

}  // namespace

OwnedScreen cups_screen(Console& console) { return std::make_unique<CupsScreen>(console); }

}  // namespace toepoke::screens
