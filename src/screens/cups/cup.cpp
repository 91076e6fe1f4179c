#include "screens/cups/cup.hpp"

#include "saves/campaign_file.hpp"
#include "screens/console.hpp"

namespace toepoke::screens {

Cup open_cup(Console& console, const std::filesystem::path& path) {
  files::SharedSave file{path};
  saves::Campaign campaign = saves::read_campaign(file.read(), console.files());
  return {std::move(campaign), std::move(file)};
}

void Cup::save(Console& console) {
  unsaved = true;
  console.guarded([&] {
    const bool parted = file.write(saves::campaign_text(campaign));
    unsaved = false;
    if (parted) console.notify("Another copy of the game has played this competition too. Both are kept, in Cups.");
  });
}

bool Cup::catch_up(Console& console) {
  if (unsaved || !file.changed_elsewhere()) return false;
  Cup latest = open_cup(console, file.path());
  campaign = std::move(latest.campaign);
  file = std::move(latest.file);
  console.notify("Another copy of the game has gone on with this competition. Here is how it stands.", menu::green);
  return true;
}

void Cup::record(Console& console, int fixture, const MatchReport& report) {
  campaign.record(fixture, report);
  save(console);
}

std::optional<int> Cup::next_for_people() const {
  for (const int fixture : campaign.competition.due()) {
    if (campaign.people_in(fixture) != BySide<bool>{}) return fixture;
  }
  return std::nullopt;
}

}  // namespace toepoke::screens
