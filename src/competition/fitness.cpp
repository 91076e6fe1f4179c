#include "competition/fitness.hpp"

#include <algorithm>
#include <array>

namespace toepoke {
namespace {

// One who never rests settles at about 55.
constexpr int tired_by_a_match = 30;
constexpr int kept_after_playing = 65;  // per cent
constexpr int kept_after_resting = 30;
constexpr int helped_by_care = 8;

// In a whole match.
constexpr double hurt_when_fresh = 0.012;
constexpr double hurt_when_spent = 0.045;
constexpr std::array lay_offs{1, 1, 2, 2, 2, 3, 3, 4, 6};

}  // namespace

const Performance* MatchReport::of(Side side, FootballerId id) const {
  const auto found = std::ranges::find(performances[side], id, &Performance::id);
  return found == performances[side].end() ? nullptr : &*found;
}

Fitness after_a_rest(Fitness before) {
  before.tiredness = before.tiredness * kept_after_resting / 100;
  before.injured_for = std::max(before.injured_for - 1, 0);
  return before;
}

Fitness after_a_match(Fitness before, const Performance* played, Random& random, int care) {
  Fitness after = after_a_rest(before);
  if (!played) {
    after.banned_for = std::max(before.banned_for - 1, 0);
    return after;
  }
  const int work = played->in_goal ? played->share / 4 : played->share;
  after.tiredness =
      (before.tiredness + tired_by_a_match * work / 100) * (kept_after_playing - helped_by_care * care) / 100;

  const double risk = hurt_when_fresh + (hurt_when_spent - hurt_when_fresh) * before.tiredness / 100;
  if (random.chance(risk * work / 100)) after.injured_for = std::max(random.one_of(lay_offs) - care, 1);

  // Two yellows that made a red do not count again.
  if (played->reds == 0) after.yellows += played->yellows;
  if (played->reds > 0) after.banned_for += played->yellows > 1 ? 1 : 2;
  if (after.yellows >= yellows_for_a_ban) {
    after.yellows = 0;
    ++after.banned_for;
  }
  return after;
}

}  // namespace toepoke
