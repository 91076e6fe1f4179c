#include "screens/menus/match_dials.hpp"

#include <map>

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

MenuItem handicap_dial(std::string label, int& steps) {
  static constexpr auto handicap_names = words("None", "Light", "Medium", "Heavy");
  static_assert(handicap_names.size() == catalogue::heaviest_handicap + 1);

  return dial(std::move(label), std::string{handicap_names.at(steps)},
              "Makes this side slower and clumsier, so that a child can play a veteran.",
              [&steps](int step) { steps = stepped(steps, step, handicap_names.size()); });
}

MenuItem fair_handicaps_toggle(bool& on) {
  return toggle("Fair handicaps", on, "The better people are handicapped, by their ratings, until it is even.");
}

MenuItem level_teams_toggle(bool& on) {
  return toggle("Level teams", on, "Every team is made as good as every other.");
}

MenuItem style_dial(std::size_t slider, double mark, const std::function<void(double)>& set) {
  static const std::map<std::string_view, std::pair<const char*, const char*>> wording{
      {"depth", {"Depth", "How far up the pitch they hold their line."}},
      {"width", {"Width", "How far apart they spread."}},
      {"pressing", {"Pressing", "How many chase the ball, and how soon."}},
      {"counter_attack", {"Counter", "How far they drop off, and how directly they break."}}};
  const auto [label, about] = wording.at(catalogue::style_sliders.at(slider).name);
  MenuItem item = dial(label, "", about, [=](int step) { set(10 * std::clamp(view::whole(mark / 10) + step, 0, 10)); });
  item.row.gauge = mark / 100;
  return item;
}

std::vector<catalogue::Listing> surfaces_or_the_usual(Console& console) {
  std::vector<catalogue::Listing> surfaces = console.catalogue().listings(catalogue::FileKind::Surface);
  surfaces.insert(surfaces.begin(), {"", "Usual", "What this mode is usually played on."});
  return surfaces;
}

}  // namespace toepoke::screens
