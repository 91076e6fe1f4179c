#include "story/chronicle.hpp"

#include <ranges>

#include "core/scalar.hpp"

namespace toepoke::story {
namespace {

// Either makes a great strike, which one goal in five to ten then is.
constexpr double great_from = 0.28;  // of the pitch's length
constexpr double great_speed = 38;   // m/s

constexpr double km_an_hour = 3.6;  // in 1 m/s

}  // namespace

void Chronicle::watch(const Snapshot& now) {
  while (!steps_.empty() && steps_.back().tick >= now.tick) steps_.pop_back();
  while (!goals_.empty() && goals_.back().tick >= now.tick) goals_.pop_back();
  for (const Event& event : now.events) {
    if (const auto* const touch = std::get_if<Touch>(&event)) {
      const SeenPlayer& player = now.players[touch->player];
      steps_.push_back({.tick = now.tick, .by = {player.side, player.slot}, .touch = *touch});
    }
    if (const auto* const award = std::get_if<RestartAwarded>(&event)) steps_.push_back({now.tick, award->kind});
    if (const auto* const goal = std::get_if<Goal>(&event)) goals_.push_back(story_of(*goal, now));
  }
}

bool Chronicle::has_been_behind(Side side) const {
  return std::ranges::any_of(goals_, [&](const GoalStory& it) { return it.score[side] < it.score[other(side)]; });
}

GoalStory Chronicle::story_of(const Goal& goal, const Snapshot& now) const {
  GoalStory story{.tick = now.tick, .goal = goal, .score = now.score};
  if (now.scorers_seat) story.person = now.person_in(*now.scorers_seat).id;
  const auto shot = std::ranges::find_if(steps_ | std::views::reverse,
                                         [&](const Step& step) { return !step.restart && step.by == goal.by; });
  if (goal.own || shot == steps_.rend()) return story;

  const double range = distance(shot->touch.ball.xy(), pitch_.goal(now.attacks(goal.side)));
  const double speed = length(shot->touch.vel);
  story.header = shot->touch.part == BodyPart::Head;
  story.penalty = shot + 1 != steps_.rend() && (shot + 1)->restart == RestartKind::Penalty;
  const bool struck = shot->touch.kind == TouchKind::Shot && !story.penalty;
  story.from_far_out = struck && range >= great_from * pitch_.length;
  // In the whole numbers that are shown, so that a replay, which keeps less, shows the same.
  story.strike = {.distance = at_least(std::round(range), 1),
                  .speed = std::round(speed * km_an_hour) / km_an_hour,
                  .assist = assist_for(*goal.by),
                  .great = story.from_far_out || (struck && speed >= great_speed)};
  return story;
}

// The pass that found the scorer, unless the other side has played the ball since.
std::optional<int> Chronicle::assist_for(Member scorer) const {
  for (const Step& step : steps_ | std::views::reverse) {
    if (step.restart) break;
    const bool glanced = step.touch.kind == TouchKind::Deflection || step.touch.kind == TouchKind::Save;
    if (step.by == scorer || (step.by.side != scorer.side && glanced)) continue;
    if (step.by.side == scorer.side && is_pass(step.touch.kind)) return step.by.slot;
    break;
  }
  return std::nullopt;
}

}  // namespace toepoke::story
