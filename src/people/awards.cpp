#include "people/awards.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace toepoke::people {
namespace {

// One person's whole night.
struct Totals : Tally {
  int conceded = 0;
  int near_misses = 0;  // defeats by a goal or less
  int idle_wins = 0;    // with no goal or assist of his own
};

struct Honour {
  std::string_view title;
  std::string_view for_one;   // the citation, if the figure is 1; with none, 1 is not enough
  std::string_view for_many;  // or else this, with the figure in it
  int (*figure)(const Totals&);
};

// The most wanted first, with a jeer after each cheer.
constexpr auto honours = std::to_array<Honour>({
    {"Golden boot", "One goal was enough", "{} goals, and will describe each",
     [](const Totals& it) { return it.goals; }},
    {"Double agent", "Scored at the wrong end", "{} at the wrong end", [](const Totals& it) { return it.own_goals; }},
    {"Head waiter", "Put one on a plate", "Put {} on a plate", [](const Totals& it) { return it.assists; }},
    {"Pigeon scarer", "", "{} shots that did not go in", [](const Totals& it) { return it.shots - it.goals; }},
    {"Lawnmower", "", "{} tackles. The grass may recover", [](const Totals& it) { return it.tackles; }},
    {"Passenger", "", "Was carried to {} wins", [](const Totals& it) { return it.idle_wins; }},
    {"Long-distance call", "", "Scored from {} metres, and meant it", [](const Totals& it) { return it.longest_goal; }},
    {"Open door", "", "Held it open for {} goals", [](const Totals& it) { return it.conceded; }},
    {"Carpenter", "Tested the woodwork", "Tested the woodwork {} times", [](const Totals& it) { return it.woodwork; }},
    {"Human wardrobe", "Got in the way of a goal", "Got in the way of {} goals",
     [](const Totals& it) { return it.saves; }},
    {"Referee's pen pal", "", "{} fouls, none of them fouls", [](const Totals& it) { return it.fouls; }},
    {"Robbed", "", "Lost {} by a whisker. Blames the pad", [](const Totals& it) { return it.near_misses; }},
    {"Postie", "", "{} passes delivered", [](const Totals& it) { return it.passes; }},
});

void add(Totals& totals, const Tally& tally, const Score& score, Side side) {
  for (int Tally::* const count : {&Tally::goals, &Tally::assists, &Tally::shots, &Tally::tackles, &Tally::saves,
                                   &Tally::passes, &Tally::own_goals, &Tally::fouls, &Tally::woodwork}) {
    totals.*count += tally.*count;
  }
  totals.longest_goal = std::max(totals.longest_goal, tally.longest_goal);
  totals.conceded += score.goals[other(side)];
  if (score.winner == other(side) && score.goals[other(side)] - score.goals[side] <= 1) ++totals.near_misses;
  if (score.winner == side && tally.goals + tally.assists == 0) ++totals.idle_wins;
}

}  // namespace

std::vector<Award> awards_of(const Night& night) {
  if (night.matches.empty()) return {};
  std::vector<Totals> totals(night.attendees.size());
  for (const NightMatch& match : night.matches) {
    for (const Side side : both_sides) {
      for (std::size_t place = 0; place < match.sides[side].size(); ++place)
        add(totals[match.sides[side][place]], match.tallies[side][place], match.score, side);
    }
  }

  std::vector<Award> firsts;
  std::vector<Award> seconds;
  for (const Honour& honour : honours) {
    const auto leader = std::ranges::max_element(totals, {}, honour.figure);
    const int figure = honour.figure(*leader);
    if (figure < (honour.for_one.empty() ? 2 : 1) || std::ranges::count(totals, figure, honour.figure) > 1) continue;
    const auto attendee = static_cast<int>(leader - totals.begin());
    const bool has_one = std::ranges::count(firsts, attendee, &Award::attendee) > 0;
    (has_one ? seconds : firsts)
        .push_back({honour.title, fmt::format(fmt::runtime(figure == 1 ? honour.for_one : honour.for_many), figure),
                    attendee});
  }
  firsts.insert(firsts.end(), seconds.begin(), seconds.end());
  return firsts;
}

}  // namespace toepoke::people
