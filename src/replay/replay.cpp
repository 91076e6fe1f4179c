#include "replay/replay.hpp"

#include <algorithm>
#include <utility>

#include "replay/fields.hpp"

namespace toepoke::replay {
namespace {

// Longer reels pack tighter, but take more memory, since up to three lie unpacked. With shorter ones, the ticks that a
// view runs through to settle its camera would span more than the two reels that are kept unpacked for it.
constexpr Tick reel_length = 3 * ticks_per_second;
constexpr Tick longest_reel = 60 * ticks_per_second;

Reel pack(Track track, const std::vector<Snapshot>& ticks) {
  int count = static_cast<int>(ticks.size());
  track.whole(count, 1, longest_reel);
  return {ticks.front().tick, track.pack()};
}

std::vector<Snapshot> unpack(std::string_view packed, const MatchSetup& setup) {
  Track track = Track::unpack(packed);
  int count = 1;
  track.whole(count, 1, longest_reel);
  std::vector<Snapshot> ticks(count);
  for (Snapshot& tick : ticks) transfer(track, tick, setup);
  return ticks;
}

bool has(const std::vector<Snapshot>& ticks, Tick tick) {
  return !ticks.empty() && tick >= ticks.front().tick && tick <= ticks.back().tick;
}

}  // namespace

Replay::Replay(MatchSetup setup) : setup_{std::make_shared<const MatchSetup>(std::move(setup))} {}

void Replay::record(const Snapshot& tick) {
  if (tick.tick != last_tick() + 1) forget_from(tick.tick > last_tick() ? first_ : std::max(tick.tick, first_));
  note(tick);
  write(tick);
  if (std::ssize(loose_) < reel_length) return;
  reels_.push_back(pack(std::exchange(written_, {}), loose_));
  loose_.clear();
}

void Replay::write(Snapshot tick) {
  loose_.push_back(tick);
  transfer(written_, tick, *setup_);
}

void Replay::splice(std::string packed) {
  const Ticks ticks = unpack(packed, *setup_);
  for (const Snapshot& tick : ticks) {
    if (!empty() && tick.tick != last_tick() + 1) throw DamagedReplay{"its ticks are out of order"};
    // Each player is drawn on the way from where he was a tick before.
    if (!empty() && tick.players.size() != players_) throw DamagedReplay{"its number of players changes"};
    note(tick);
  }
  reels_.push_back({ticks.front().tick, std::move(packed)});
}

void Replay::note(const Snapshot& tick) {
  if (empty()) first_ = tick.tick;
  ++length_;
  players_ = tick.players.size();
  for (const Event& event : tick.events) events_.push_back({tick.tick, event});
}

void Replay::forget_from(Tick tick) {
  Ticks kept = tick > first_ ? ticks_around(tick - 1) : Ticks{};
  std::erase_if(kept, [&](const Snapshot& later) { return later.tick >= tick; });
  std::erase_if(reels_, [&](const Reel& reel) { return kept.empty() || reel.first >= kept.front().tick; });
  std::erase_if(events_, [&](const TimedEvent& event) { return event.tick >= tick; });
  loose_.clear();
  written_ = {};
  for (const Snapshot& earlier : kept) write(earlier);
  unpacked_ = {};
  length_ = tick - first_;
}

const Replay::Ticks& Replay::ticks_around(Tick tick) const {
  if (has(loose_, tick)) return loose_;
  auto& [latest, older] = unpacked_;
  if (!has(latest, tick)) std::swap(latest, older);
  if (!has(latest, tick)) {
    latest = unpack(std::prev(std::ranges::upper_bound(reels_, tick, {}, &Reel::first))->packed, *setup_);
  }
  return latest;
}

Snapshot Replay::at(Tick tick) const {
  tick = std::clamp(tick, first_tick(), last_tick());
  const Ticks& ticks = ticks_around(tick);
  return ticks[tick - ticks.front().tick];
}

Replay Replay::excerpt(Tick from, Tick to) const {
  Replay part{*setup_};
  for (Tick tick = std::max(from, first_tick()); tick <= std::min(to, last_tick()); ++tick) part.record(at(tick));
  return part;
}

std::vector<Reel> Replay::reels() const {
  std::vector<Reel> all = reels_;
  if (!loose_.empty()) all.push_back(pack(written_, loose_));
  return all;
}

}  // namespace toepoke::replay
