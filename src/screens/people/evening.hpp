// What the game remembers of the people who play until it is closed: whose marker is whose, who last had which pad, who
// knows the buttons, and the running score.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "control/seat.hpp"
#include "people/report.hpp"
#include "screens/vocabulary.hpp"

namespace toepoke::screens {

// What tells people apart, though a name or a marker may be changed: a profile's id, or a guest's marker.
using PersonKey = std::pair<PersonId, int>;
inline PersonKey key_of(const Identity& who) { return {who.id, who.id == guest ? who.marker : no_marker}; }

// Of the matches that have been played one after another.
class RunningScore {
 public:
  void add(const PerSeat<SeatSetup>& seats, const people::Score& score);

  // The home side's, since the sides were last changed.
  [[nodiscard]] people::Record series() const { return series_; }
  // With any partner.
  [[nodiscard]] int wins_of(const Identity& who) const;
  [[nodiscard]] int matches() const { return matches_; }

 private:
  std::map<int, Side> sides_;  // by marker
  people::Record series_;
  std::map<PersonKey, int> wins_;
  int matches_ = 0;
};

class Evening {
 public:
  // The one that he has had all evening. Failing that, `liked` or else the first that nobody has had; and failing that,
  // any that is not `worn` now. A guest is known by his device.
  [[nodiscard]] int marker_for(PersonId id, std::optional<Device> device, int liked, std::span<const int> worn) const;

  // From now on that marker is his, and he is the last to have held that device.
  void settle(const Identity& who, std::optional<Device> device);
  // For somebody who has chosen another marker, or whose profile has gone.
  void forget_marker_of(PersonId id) { named_.erase(id); }

  // After a night or a cup, in which pads are passed round.
  void forget_who_held_what() { holders_.clear(); }

  [[nodiscard]] std::optional<Identity> holder_of(Device device) const;
  [[nodiscard]] std::optional<Device> device_of(const Identity& who) const;

  void note_knows_the_buttons(const Identity& who) { practised_.insert(key_of(who)); }
  [[nodiscard]] bool knows_the_buttons(const Identity& who) const { return practised_.contains(key_of(who)); }

  RunningScore running_score;

 private:
  std::map<PersonId, int> named_;
  std::map<Device, int> guests_;
  std::map<Device, Identity> holders_;
  std::set<PersonKey> practised_;
};

}  // namespace toepoke::screens
