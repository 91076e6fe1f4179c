#include "audio/stingers.hpp"

#include <cmath>
#include <utility>

#include "core/overloaded.hpp"
#include "core/scalar.hpp"
#include "match/referee/clock.hpp"

namespace toepoke::audio {
namespace {

constexpr double first_count_volume = 0.6;
constexpr double last_count_pitch = 1.5;  // a fifth up
constexpr double red_card_pitch = 0.75;   // a fourth down

// It is bad news only if everybody who plays is on the other side.
bool is_bad_news(Side for_side, const Snapshot& tick) {
  BySide<bool> people;
  for (const SeenPlayer& player : tick.players) people[player.side] |= player.seat.has_value();
  return people[other(for_side)] && !people[for_side];
}

Sound result_of(const Snapshot& tick) {
  const std::optional<Side> winner = tick.winner();
  if (!winner) return Sound::Stalemate;
  return is_bad_news(*winner, tick) ? Sound::Defeat : Sound::Fanfare;
}

}  // namespace

std::vector<Cue> Stingers::cues_for(const Snapshot& tick) {
  std::vector<Cue> cues;
  std::optional<CardColour> worst_card;
  const Overloaded listen{
      [&](const Goal& goal) { cues.push_back({is_bad_news(goal.side, tick) ? Sound::Conceded : Sound::GoalSting}); },
      [&](const Booking& card) { worst_card = std::max(worst_card, std::optional{card.colour}); },
      [&](const Substitution&) { substitute_due_ = true; },
      [&](const PhaseBegan& began) {
        if (began.phase == Phase::FullTime) cues.push_back({result_of(tick)});
      },
      [](const auto&) {}};
  for (const Event& event : tick.events) std::visit(listen, event);

  if (worst_card)
    cues.push_back({.sound = Sound::CardSting, .pitch = worst_card == CardColour::Red ? red_card_pitch : 1});
  const bool under_way = tick.phase == Phase::Play || tick.phase == Phase::Restart;
  if (under_way && std::exchange(substitute_due_, false)) cues.push_back({Sound::SubSting});
  if (const std::optional<Cue> count = count_down(tick)) cues.push_back(*count);
  return cues;
}

std::optional<Cue> Stingers::count_down(const Snapshot& tick) {
  const int left = static_cast<int>(std::ceil(tick.seconds_left));
  const bool another_has_gone = std::exchange(seconds_left_, left) == left + 1;
  if (!another_has_gone || left == 0 || left > closing_seconds || !is_the_last_half(*setup_, tick.half))
    return std::nullopt;
  const double urgency = ramp(left, closing_seconds, 1);
  return Cue{Sound::Countdown, mix(first_count_volume, 1, urgency), std::pow(last_count_pitch, urgency)};
}

}  // namespace toepoke::audio
