#include "audio/modifier_sounds.hpp"

#include <optional>

#include "core/overloaded.hpp"
#include "files/words.hpp"

namespace toepoke::audio {
namespace {

constexpr double faintest_bounce = 4;  // m/s

std::optional<Occasion> occasion_of(const Event& event) {
  using Found = std::optional<Occasion>;
  return std::visit(
      Overloaded{[](const Touch& touch) -> Found {
                   if (touch.kind == TouchKind::Shot) return touch.super_shot ? Occasion::SuperShot : Occasion::Shot;
                   return is_pass(touch.kind) || touch.kind == TouchKind::Clearance ? Occasion::Kick : Found{};
                 },
                 [](const Rebound& rebound) { return rebound.impact >= faintest_bounce ? Occasion::Bounce : Found{}; },
                 [](const Goal& goal) -> Found { return goal.worth > 1 ? Occasion::DoubleGoal : Occasion::Goal; },
                 [](const PhaseBegan& began) { return began.phase == Phase::KickOff ? Occasion::KickOff : Found{}; },
                 [](const auto&) { return Found{}; }},
      event);
}

// One that has no sound of its own has that of the plainer occasion.
const std::string& sound_for(const ModifierShow& modifier, Occasion occasion) {
  const auto of = [&](Occasion any) -> const std::string& { return modifier.sounds.at(static_cast<std::size_t>(any)); };
  if (occasion == Occasion::SuperShot && of(occasion).empty()) occasion = Occasion::Shot;
  if (occasion == Occasion::Shot && of(occasion).empty()) occasion = Occasion::Kick;
  if (occasion == Occasion::DoubleGoal && of(occasion).empty()) occasion = Occasion::Goal;
  return of(occasion);
}

}  // namespace

std::vector<Cue> ModifierSounds::cues_for(const Snapshot& tick) {
  std::vector<Cue> cues;
  const auto mark = [&](Occasion occasion) {
    for (const ModifierShow& modifier : setup_->modifiers) {
      if (const auto sound = files::place_among(sound_for(modifier, occasion), sound_names))
        cues.push_back({static_cast<Sound>(*sound)});
    }
  };
  for (const Event& event : tick.events) {
    if (const auto occasion = occasion_of(event)) mark(*occasion);
  }
  for (const Side side : both_sides) {
    if (tick.charge[side] == 1 && charge_[side] < 1) mark(Occasion::Charged);
  }
  charge_ = tick.charge;
  return cues;
}

}  // namespace toepoke::audio
