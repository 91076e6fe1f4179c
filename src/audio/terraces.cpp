#include "audio/terraces.hpp"

namespace toepoke::audio {
namespace {

// They go round these three, from the drums, which suit any score and so any replay. Every song comes to the end of a
// verse at about the same time.
constexpr Tick drums_last = 7 * ticks_per_second;
constexpr Tick song_lasts = 27 * ticks_per_second / 2;
constexpr Tick rest_lasts = 6 * ticks_per_second;
constexpr Tick rest_begins = drums_last + song_lasts;

constexpr double late_share = 0.3;                         // of a half
constexpr int safe_lead = 3;                               // goals
constexpr Tick quiet_at_full_time = 6 * ticks_per_second;  // for the whistle and its tune

constexpr double home_end = -0.4;
constexpr double away_end = 0.55;

Sound song_for(BySide<int> score) {
  const int lead = score.home - score.away;
  if (lead >= safe_lead) return Sound::VictorySong;
  if (lead == 0) return Sound::Chant;
  return lead > 0 ? Sound::HomeSong : Sound::AwaySong;
}

bool is_news(const Snapshot& tick) {
  return tick.phase == Phase::Goal || (tick.phase == Phase::FullTime && tick.phase_age < quiet_at_full_time);
}

}  // namespace

Terraces::Terraces(const MatchSetup& setup) : late_{setup.has_clock ? late_share * to_seconds(setup.half_length) : 0} {}

std::optional<Cue> Terraces::cue_for(const Snapshot& tick) {
  const std::optional<Sound> sound = sound_for(tick);
  // A goal or a result is followed by a song about it.
  place_ = is_news(tick) ? drums_last : (place_ + 1) % (rest_begins + rest_lasts);
  if (!sound) return std::nullopt;
  return Cue{.sound = *sound, .pan = sound == Sound::AwaySong ? away_end : home_end};
}

bool Terraces::needs_a_goal(const Snapshot& tick) const {
  const int behind_by = tick.score.away - tick.score.home;
  return tick.half % 2 == 0 && tick.seconds_left < late_ && behind_by >= 0 && behind_by < safe_lead;
}

std::optional<Sound> Terraces::sound_for(const Snapshot& tick) const {
  if (is_news(tick)) return std::nullopt;
  const bool sings = place_ >= drums_last && place_ < rest_begins;
  if (tick.phase == Phase::FullTime) {
    const std::optional<Side> winner = tick.winner();
    if (!winner || !sings) return std::nullopt;
    return winner == Side::Home ? Sound::VictorySong : Sound::AwaySong;
  }
  const bool holds_its_breath = tick.set_piece && tick.set_piece->award.kind == RestartKind::Penalty;
  if (holds_its_breath || tick.phase == Phase::Break || tick.phase == Phase::Shootout) {
    return std::nullopt;
  }
  if (needs_a_goal(tick)) return Sound::Urging;
  if (sings) return song_for(tick.score);
  return place_ < drums_last ? std::optional{Sound::Drums} : std::nullopt;
}

}  // namespace toepoke::audio
