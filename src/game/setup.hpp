// Everything that a game is started from. It never changes, so any number of games and threads can share one.
#pragma once

#include <memory>
#include <optional>

#include "ai/level.hpp"
#include "ai/tuning.hpp"
#include "control/seat.hpp"
#include "game/scenario.hpp"
#include "match/setup.hpp"
#include "skills/tuning.hpp"

namespace toepoke::catalogue {
struct MatchOptions;
}

namespace toepoke::foresight {
struct ValueModel;
}

namespace toepoke {

struct GameSetup {
  MatchSetup match;
  BySide<AiTuning> ai;
  BySide<Level> level;
  BySide<SkillTuning> cpu_skills;
  BySide<SkillTuning> peoples_skills;
  BySide<ControlTuning> control;
  PerSeat<SeatSetup> seats;
  std::optional<Scenario> scenario;
  std::shared_ptr<const foresight::ValueModel> values;         // for those who play it ahead; the game never looks
  std::shared_ptr<const catalogue::MatchOptions> loaded_from;  // for tools; the game never looks
};

}  // namespace toepoke
