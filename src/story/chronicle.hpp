// What has happened in a match so far, as far as anybody would talk about it: the goals, and how each was made.
#pragma once

#include <vector>

#include "ball/pitch.hpp"
#include "match/snapshot.hpp"

namespace toepoke::story {

struct GoalStory {
  Tick tick = 0;
  Goal goal;
  BySide<int> score;                 // after it
  std::optional<SeenStrike> strike;  // an own goal has none
  bool from_far_out = false;
  bool header = false;
  bool penalty = false;
  PersonId person = guest;  // who scored it
};

class Chronicle {
 public:
  explicit Chronicle(const Pitch& pitch) : pitch_{pitch} {}

  // For every tick. One that has been seen before, as after a rewind, replaces all from there on.
  void watch(const Snapshot& now);

  [[nodiscard]] const std::vector<GoalStory>& goals() const { return goals_; }
  [[nodiscard]] bool has_been_behind(Side side) const;

 private:
  // A touch, or else a restart, which begins a new move.
  struct Step {
    Tick tick = 0;
    std::optional<RestartKind> restart;
    Member by;
    Touch touch;
  };

  [[nodiscard]] GoalStory story_of(const Goal& goal, const Snapshot& now) const;
  [[nodiscard]] std::optional<int> assist_for(Member scorer) const;

  Pitch pitch_;
  std::vector<Step> steps_;
  std::vector<GoalStory> goals_;
};

}  // namespace toepoke::story
