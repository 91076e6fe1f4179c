#include "people/household.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace toepoke::people {
namespace {

void count_match(Profile& profile, const Appearance& appearance, const Score& score, Side side, double surprise) {
  const double gain = surprise * (side == Side::Home ? 1 : -1) * nimbleness_after(profile.record.played());
  profile.rating = std::clamp(profile.rating + static_cast<int>(std::round(gain)), 0, highest_rating);
  profile.record.add(score, side);
  profile.goals += appearance.tally.goals;
  if (!score.winner) {
    profile.streak = 0;
  } else {
    profile.streak = score.winner == side ? std::max(profile.streak, 0) + 1 : std::min(profile.streak, 0) - 1;
  }
  profile.best_streak = std::max(profile.best_streak, profile.streak);
}

}  // namespace

const Profile* Household::find(PersonId id) const {
  const auto found = std::ranges::find(profiles, id, &Profile::id);
  return found == profiles.end() ? nullptr : &*found;
}

Profile* Household::find(PersonId id) {
  const auto found = std::ranges::find(profiles, id, &Profile::id);
  return found == profiles.end() ? nullptr : &*found;
}

int Household::rating_of(PersonId id) const {
  const Profile* const profile = find(id);
  return profile ? profile->rating : newcomers_rating;
}

Pairing Household::between(PersonId first, PersonId second) const {
  const auto found = pairings.find(std::minmax(first, second));
  if (found == pairings.end()) return {};
  const auto& [against, together] = found->second;
  return {first < second ? against : against.reversed(), together};
}

PersonId Household::rival_of(PersonId id) const {
  PersonId rival = guest;
  int most = 1;
  for (const Profile& opponent : profiles) {
    if (const int met = between(id, opponent.id).against.played(); met > most) {
      most = met;
      rival = opponent.id;
    }
  }
  return rival;
}

int Household::rarest_marker() const {
  constexpr std::array<int, marker_count> in_turn{4, 5, 6, 7, 3, 2, 1, 0, 8, 9, 10, 11, 12, 13, 14, 15};
  return *std::ranges::min_element(in_turn, {},
                                   [&](int marker) { return std::ranges::count(profiles, marker, &Profile::marker); });
}

void Household::record(const Report& report) {
  Contenders contenders;
  std::vector<std::pair<Side, Appearance>> known;
  for (const Side side : both_sides) {
    for (const Appearance& appearance : report.sides[side]) {
      contenders[side].push_back({rating_of(appearance.id), appearance.handicap});
      if (find(appearance.id)) known.emplace_back(side, appearance);
    }
  }

  for (const auto& [side, first] : known) {
    for (const auto& [his_side, second] : known) {
      if (first.id >= second.id) continue;
      Pairing& pairing = pairings[{first.id, second.id}];
      (side == his_side ? pairing.together : pairing.against).add(report.score, side);
    }
  }

  if (contenders.home.empty() || contenders.away.empty()) return;
  const double surprise = report.weight * surprise_of(report.score, contenders, report.edge);
  for (const auto& [side, appearance] : known)
    count_match(*find(appearance.id), appearance, report.score, side, surprise);
}

void Household::remove(PersonId id) {
  std::erase_if(profiles, [&](const Profile& profile) { return profile.id == id; });
  std::erase_if(pairings, [&](const auto& entry) { return entry.first.first == id || entry.first.second == id; });
  // The guests get the bests, so that no reward is lost.
  for (const auto bests : {&Cabinet::challenges, &Cabinet::drills}) {
    for (const auto& [key, best] : Bests{cabinet.*bests}) {
      if (key.first != id) continue;
      (cabinet.*bests).erase(key);
      cabinet.note(bests, guest, key.second, best);
    }
  }
}

}  // namespace toepoke::people
