// Watches one try of a drill, and says how it went.
#pragma once

#include "catalogue/drill_file.hpp"
#include "game/game.hpp"

namespace toepoke::screens {

enum class Verdict : std::uint8_t { Passed, WithoutTheSkill, Failed };

class Coach {
 public:
  explicit Coach(const catalogue::Drill& drill) : skill_{drill.skill}, aim_{drill.aim} {}

  // After every tick, until it gives a verdict.
  std::optional<Verdict> watch(const Game& game);

 private:
  [[nodiscard]] bool shows_the_skill(const Game& game) const;
  [[nodiscard]] bool meets_the_aim(const Event& event, const Game& game) const;

  catalogue::Skill skill_;
  catalogue::DrillAim aim_;
  bool skill_shown_ = false;
  PlayerIndex passer_ = nobody;
};

// Plays a try to its verdict with the person's pad held like that. With none, he follows the demonstration.
Verdict rehearse(const catalogue::Drill& drill, int attempt, std::uint64_t seed, std::optional<Pad> pad = {});

// How long the demonstrations take over all of its tries: the first time to beat.
Tick coachs_time(const catalogue::Drill& drill);

// Kicks stray, so not every seed lets the demonstration succeed. Nothing if none of the first few does.
std::optional<std::uint64_t> seed_for_demonstration(const catalogue::Drill& drill, int attempt);

}  // namespace toepoke::screens
