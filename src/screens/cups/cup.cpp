#include "screens/cups/cup.hpp"

#include "content/campaign_file.hpp"
#include "screens/console.hpp"

namespace toepoke {

void Cup::save(Console& console) const {
  console.guarded([this] { save_campaign(campaign, file); });
}

void Cup::record(Console& console, int fixture, const Result& result) {
  campaign.competition.record(fixture, result);
  save(console);
}

std::optional<int> Cup::next_for_people() const {
  for (const int fixture : campaign.competition.due()) {
    if (campaign.people_in(fixture) != BySide<bool>{}) return fixture;
  }
  return std::nullopt;
}

}  // namespace toepoke
