// From who somebody is to the seat that he takes: his marker, face, assists and handicap.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "control/seat.hpp"
#include "people/ratings.hpp"
#include "screens/vocabulary.hpp"
#include "widgets/likeness.hpp"

namespace toepoke::screens {

class Console;

// With a marker that is none of those `worn`. Somebody whose profile has gone is a guest.
Identity identity_of(const Console& console, PersonId id, std::optional<Device> device, std::span<const int> worn = {});
// The same for whoever takes that device, beside those who have joined on others.
Identity identity_on(const Console& console, Device device, PersonId id);
// Whoever last had it, unless he has joined on another.
PersonId likely_holder_of(const Console& console, Device device);

SeatSetup seat_for(const Console& console, const Identity& who, Side side);
// For now, and for next time.
void set_assists(Console& console, int seat, Assist assist);

// Each gets his own handicap, and with `suggested` the stronger side gets more. `edge` is as in people/ratings.hpp.
PerSeat<SeatSetup> with_handicaps(const Console& console, PerSeat<SeatSetup> seats, bool suggested, double edge);
people::Contender contender_in(const Console& console, const SeatSetup& seat);

// That of the first on the side who has one that can still be played.
std::optional<std::string> favourite_team_of(Console& console, const PerSeat<SeatSetup>& seats, Side side);

// Those who have joined keep their markers and their devices for the evening.
void settle_in(Console& console);

// A guest has the face that goes with his number.
widgets::Likeness likeness_of(Console& console, const Identity& who);
widgets::Likeness likeness_of(Console& console, const people::Profile& profile);
people::Face any_face(Console& console, std::uint64_t seed);

// In alphabetical order.
std::vector<people::Profile> profiles_by_name(const Console& console);
// In any letter case. Null if there is none.
const people::Profile* profile_named(const Console& console, const std::string& name);

}  // namespace toepoke::screens
