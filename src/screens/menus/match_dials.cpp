#include "screens/menus/match_dials.hpp"

#include <fmt/format.h>

#include "files/words.hpp"

namespace toepoke::screens {

MenuItem dial_through(std::string label, const std::vector<catalogue::Listing>& listings, std::string& id) {
  const int count = static_cast<int>(listings.size());
  const auto is_chosen = [&](const catalogue::Listing& listing) { return files::same_word(listing.id, id); };
  const int place = static_cast<int>(std::ranges::find_if(listings, is_chosen) - listings.begin()) % count;
  return dial(std::move(label), listings[place].name, listings[place].about,
              [&listings, &id, place, count](int step) { id = listings[stepped(place, step, count)].id; });
}

MenuItem length_dial(int& minutes) {
  static constexpr std::array lengths{1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, saves::longest_match};
  return dial("Length", fmt::format("{} minute{}", minutes, minutes == 1 ? "" : "s"),
              "In two halves. The clock runs only while the ball is in play.", [&minutes](int step) {
                const auto place = static_cast<int>(std::ranges::lower_bound(lengths, minutes) - lengths.begin());
                minutes = lengths.at(stepped(place, step, lengths.size()));
              });
}

}  // namespace toepoke::screens
