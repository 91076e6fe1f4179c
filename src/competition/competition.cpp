#include "competition/competition.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace toepoke {
namespace {

int bracket_for(int teams) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(teams))); }

}  // namespace

std::vector<int> sizes_of(CompetitionKind kind) {
  // Five groups have too few third places to fill a bracket of sixteen.
  if (kind == CompetitionKind::WorldCup) return {8, 12, 16, 24, 28, most_entrants};
  std::vector<int> sizes(most_entrants - 1);
  std::iota(sizes.begin(), sizes.end(), 2);
  return sizes;
}

Competition::Competition(const Format& format) : format_{format} {
  switch (format.kind) {
    case CompetitionKind::WorldCup:
      groups_ = format.teams / group_size;
      add_groups();
      add_bracket(bracket_for(2 * groups_));
      break;
    case CompetitionKind::Knockout:
      add_bracket(bracket_for(format.teams));
      draw_knockout();
      break;
    case CompetitionKind::League:
      groups_ = 1;
      add_groups();
      break;
  }
}

std::vector<int> Competition::teams_of(int group) const {
  std::vector<int> teams;
  for (int team = group; team < format_.teams; team += groups_) teams.push_back(team);
  return teams;
}

void Competition::add_groups() {
  for (int group = 0; group < groups_; ++group) {
    const std::vector<Pairings> first_leg = round_robin(teams_of(group));
    const int leg = static_cast<int>(first_leg.size());
    group_rounds_ = format_.return_matches ? 2 * leg : leg;
    for (int round = 0; round < group_rounds_; ++round) {
      for (const BySide<int>& pair : first_leg[round % leg]) {
        fixtures_.push_back({round, group, round < leg ? pair : BySide<int>{pair.away, pair.home}});
      }
    }
  }
  std::ranges::stable_sort(fixtures_, {}, &Fixture::round);
}

void Competition::add_bracket(int size) {
  for (int round = group_rounds_; size > 1; size /= 2, ++round) fixtures_.insert(fixtures_.end(), size / 2, {round});
}

void Competition::draw_knockout() {
  auto fixture = fixtures_.begin();
  for (const BySide<int>& seeds : seeded_bracket(bracket_for(format_.teams))) {
    fixture->bye = seeds.away >= format_.teams;
    fixture->team = {seeds.home, fixture->bye ? no_team : seeds.away};
    ++fixture;
  }
  send_winners_on(0);
}

std::vector<int> Competition::qualifiers() const {
  if (format_.kind != CompetitionKind::WorldCup) return {};
  std::vector<int> through(2 * static_cast<std::size_t>(groups_));
  std::vector<Standing> thirds;
  for (int group = 0; group < groups_; ++group) {
    const std::vector<Standing> standings = table(group);
    through[group] = standings[0].team;
    through[groups_ + group] = standings[1].team;
    thirds.push_back(standings[2]);
  }
  std::ranges::stable_sort(thirds, std::greater{}, &Standing::merit);
  thirds.resize(bracket_for(2 * groups_) - through.size());
  for (const Standing& third : thirds) through.push_back(third.team);
  return through;
}

// With no third places, each winner meets the runner-up of the group next door, and so is in the other half of the
// bracket from his own. With them, visitors change ties until nobody meets his own group again.
Pairings Competition::ties_of_qualifiers() const {
  const std::vector<int> through = qualifiers();
  const int size = static_cast<int>(through.size());
  Pairings ties;
  for (const BySide<int>& seeds : seeded_bracket(size)) {
    ties.push_back({through[seeds.home], through[size == 2 * groups_ ? groups_ + (seeds.home ^ 1) : seeds.away]});
  }
  const auto strangers = [&](int one, int another) { return one % groups_ != another % groups_; };
  for (BySide<int>& tie : ties) {
    if (strangers(tie.home, tie.away)) continue;
    const auto willing = std::ranges::find_if(ties, [&](const BySide<int>& another) {
      return strangers(tie.home, another.away) && strangers(another.home, tie.away);
    });
    if (willing != ties.end()) std::swap(tie.away, willing->away);
  }
  return ties;
}

void Competition::draw_qualifiers() {
  int next = fixtures_of(group_rounds_).front();
  for (const BySide<int>& tie : ties_of_qualifiers()) fixtures_[next++].team = tie;
}

void Competition::send_winners_on(int round) {
  const std::vector<int> ties = fixtures_of(round);
  const std::vector<int> next = fixtures_of(round + 1);
  for (std::size_t tie = 0; tie < next.size(); ++tie) {
    fixtures_[next[tie]].team = {fixtures_[ties[2 * tie]].winner(), fixtures_[ties[2 * tie + 1]].winner()};
  }
}

void Competition::record(int fixture, const Result& result) {
  Fixture& played = fixtures_.at(fixture);
  played.result = result;
  if (!played.group) {
    send_winners_on(played.round);
  } else if (round() == group_rounds_ && !finished()) {
    draw_qualifiers();
  }
}

int Competition::round() const {
  const auto next = std::ranges::find_if_not(fixtures_, &Fixture::settled);
  return next == fixtures_.end() ? rounds() : next->round;
}

std::vector<int> Competition::fixtures_of(int round) const {
  const auto found = std::ranges::equal_range(fixtures_, round, {}, &Fixture::round);
  std::vector<int> places(found.size());
  std::iota(places.begin(), places.end(), static_cast<int>(found.begin() - fixtures_.begin()));
  return places;
}

std::vector<int> Competition::due() const {
  std::vector<int> places = fixtures_of(round());
  std::erase_if(places, [&](int place) { return fixtures_[place].settled(); });
  return places;
}

bool Competition::is_final(int fixture) const {
  return fixture + 1 == std::ssize(fixtures_) && !fixtures_.back().group;
}

std::vector<Standing> Competition::table(int group) const { return table_of(teams_of(group), fixtures_); }

int Competition::champion() const {
  if (!finished()) return no_team;
  return format_.kind == CompetitionKind::League ? table(0).front().team : fixtures_.back().winner();
}

}  // namespace toepoke
