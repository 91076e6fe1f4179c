#include "screens/practice/coach.hpp"

#include "loop/match_loop.hpp"

namespace toepoke::screens {

std::optional<Verdict> Coach::watch(const Game& game) {
  skill_shown_ |= shows_the_skill(game);
  for (const Event& event : game.match().events) {
    if (meets_the_aim(event, game)) return skill_shown_ ? Verdict::Passed : Verdict::WithoutTheSkill;
    if (const auto* touch = std::get_if<Touch>(&event); touch && is_pass(touch->kind)) passer_ = touch->player;
  }
  const bool over = game.finished() || game.match().referee.phase() == Phase::Goal;
  return over ? std::optional{Verdict::Failed} : std::nullopt;
}

bool Coach::shows_the_skill(const Game& game) const {
  if (skill_ != catalogue::Skill::Aftertouch) return game.seats()[0].pad.holds(static_cast<Button>(skill_));
  return std::ranges::any_of(game.match().events,
                             [](const Event& event) { return std::holds_alternative<Aftertouch>(event); });
}

bool Coach::meets_the_aim(const Event& event, const Game& game) const {
  if (const auto* goal = std::get_if<Goal>(&event))
    return aim_ == catalogue::DrillAim::Goal && goal->side == Side::Home;
  const auto* touch = std::get_if<Touch>(&event);
  if (!touch || !game.match().plays_for(touch->player, Side::Home)) return false;
  if (aim_ == catalogue::DrillAim::TeamMate)
    return game.match().plays_for(passer_, Side::Home) && touch->player != passer_;
  return aim_ == catalogue::DrillAim::Ball;
}

namespace {

struct Take {
  std::uint64_t seed = 1;
  Verdict verdict = Verdict::Failed;
  Tick took = 0;
};

Take play_take(const catalogue::Drill& drill, int attempt, std::uint64_t seed, std::optional<Pad> pad = {}) {
  MatchLoop loop{drill.tries.at(attempt), seed};
  Coach coach{drill};
  Pads pads;
  if (pad) pads.push_back(*pad);
  for (;;) {
    loop.tick(pads);
    if (const auto verdict = coach.watch(loop.game())) return {seed, *verdict, loop.now()};
  }
}

// The first that passes, or else the first.
Take demonstration_of(const catalogue::Drill& drill, int attempt) {
  constexpr std::uint64_t takes = 5;
  const Take first = play_take(drill, attempt, 1);
  Take take = first;
  while (take.verdict != Verdict::Passed && take.seed < takes) take = play_take(drill, attempt, take.seed + 1);
  return take.verdict == Verdict::Passed ? take : first;
}

}  // namespace

Verdict rehearse(const catalogue::Drill& drill, int attempt, std::uint64_t seed, std::optional<Pad> pad) {
  return play_take(drill, attempt, seed, pad).verdict;
}

Tick coachs_time(const catalogue::Drill& drill) {
  Tick total = 0;
  for (int attempt = 0; attempt < std::ssize(drill.tries); ++attempt) total += demonstration_of(drill, attempt).took;
  return total;
}

std::optional<std::uint64_t> seed_for_demonstration(const catalogue::Drill& drill, int attempt) {
  const Take take = demonstration_of(drill, attempt);
  return take.verdict == Verdict::Passed ? std::optional{take.seed} : std::nullopt;
}

}  // namespace toepoke::screens
