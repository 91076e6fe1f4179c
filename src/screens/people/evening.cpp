#include "screens/people/evening.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace toepoke::screens {

void RunningScore::add(const PerSeat<SeatSetup>& seats, const people::Score& score) {
  std::map<int, Side> sides;
  for (const SeatSetup& seat : seats) {
    sides[seat.who.marker] = seat.side;
    if (score.winner == seat.side) ++wins_[key_of(seat.who)];
  }
  if (std::exchange(sides_, sides) != sides) series_ = {};
  series_.add(score, Side::Home);
  ++matches_;
}

int RunningScore::wins_of(const Identity& who) const {
  const auto found = wins_.find(key_of(who));
  return found == wins_.end() ? 0 : found->second;
}

int Evening::marker_for(PersonId id, std::optional<Device> device, int liked, std::span<const int> worn) const {
  std::vector<int> choices(marker_count);
  std::iota(choices.begin(), choices.end(), 0);
  const auto claim = [&](int marker) {
    int his = 0;
    int others = 0;
    for (const auto& [person, had] : named_) (person == id ? his : others) += had == marker ? 1 : 0;
    for (const auto& [held, had] : guests_) {
      if (had == marker && held != device) ++others;
      if (had == marker && held == device && id == guest) ++his;
    }
    return std::tuple{std::ranges::count(worn, marker) == 0, his, others == 0, marker == liked};
  };
  return std::ranges::max(choices, {}, claim);
}

void Evening::settle(const Identity& who, std::optional<Device> device) {
  if (who.id != guest) named_[who.id] = who.marker;
  if (!device) return;
  std::erase_if(holders_, [&](const auto& held) { return key_of(held.second) == key_of(who); });
  holders_[*device] = who;
  std::erase_if(guests_, [&](const auto& held) { return held.first == device || held.second == who.marker; });
  if (who.id == guest) guests_[*device] = who.marker;
}

std::optional<Identity> Evening::holder_of(Device device) const {
  const auto found = holders_.find(device);
  return found == holders_.end() ? std::nullopt : std::optional{found->second};
}

std::optional<Device> Evening::device_of(const Identity& who) const {
  const auto found =
      std::ranges::find_if(holders_, [&](const auto& held) { return key_of(held.second) == key_of(who); });
  return found == holders_.end() ? std::nullopt : std::optional{found->first};
}

}  // namespace toepoke::screens
