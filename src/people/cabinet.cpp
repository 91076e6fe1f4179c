#include "people/cabinet.hpp"

#include <algorithm>

namespace toepoke::people {

std::span<const Reward> rewards() {
  using enum RewardKind;
  static constexpr auto all = std::to_array<Reward>({
      {Ball, "winter", "Winter ball", 3, 1, {"orange", "orange", "yellow"}},
      {Celebration, "fist_pump", "Fist pump", 9, 1},
      {Ground, "orchard", "Windfall Orchard", 16, 2},
      {Ball, "leather", "Old leather", 24, 3, {"brown", "gold", "brown"}},
      {Celebration, "dance", "Dance", 33, 4},
      {Ball, "bubblegum", "Bubblegum", 42, 5, {"pink", "white", "sky"}},
      {Ground, "glacier", "The Glacier", 52, 6},
      {Celebration, "splits", "Splits", 63, 8},
      {Ball, "wasp", "The wasp", 74, 10, {"yellow", "yellow", "black"}},
      {Ground, "volcano", "The Caldera", 86, 12},
      {Ball, "golden", "Golden ball", 100, 15, {"gold", "yellow", "cream"}},
  });
  return all;
}

std::optional<Best> Cabinet::best(Bests Cabinet::* bests, PersonId who, const std::string& id) const {
  const auto found = (this->*bests).find({who, id});
  return found == (this->*bests).end() ? std::nullopt : std::optional{found->second};
}

int Cabinet::stars() const {
  std::map<std::string_view, int> most;
  for (const auto& [key, best] : challenges) {
    if (!key.second.starts_with(home_made)) most[key.second] = std::max(most[key.second], best.stars);
  }
  int sum = 0;
  for (const auto& [id, count] : most) sum += count;
  return sum;
}

bool Cabinet::has_earned(const Reward& reward) const {
  return stars() >= reward.stars || std::ssize(trophies) >= reward.trophies;
}

const Reward* Cabinet::earned(RewardKind kind, std::string_view id) const {
  const auto found = std::ranges::find(rewards(), id, &Reward::id);
  return found != rewards().end() && found->kind == kind && has_earned(*found) ? &*found : nullptr;
}

bool Cabinet::would_keep_a_goal_of(int merit) const {
  return goals.size() < great_goals_kept || merit > goals.back().merit;
}

void Cabinet::note(Bests Cabinet::* bests, PersonId who, const std::string& id, Best best) {
  Best& kept = (this->*bests).try_emplace({who, id}, best).first->second;
  if (best.beats(kept)) kept = best;
}

void Cabinet::note(const Trophy& trophy) {
  if (std::ranges::count(trophies, trophy.key, &Trophy::key) == 0) trophies.push_back(trophy);
}

void Cabinet::note(Feat feat, const Mark& mark) {
  if (mark.value > (records.contains(feat) ? records.at(feat).value : 0)) records[feat] = mark;
}

void Cabinet::note(const GreatGoal& goal) {
  goals.insert(std::ranges::upper_bound(goals, goal.merit, std::greater{}, &GreatGoal::merit), goal);
  goals.resize(std::min(goals.size(), great_goals_kept));
}

}  // namespace toepoke::people
