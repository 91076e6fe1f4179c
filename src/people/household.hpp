// Everyone who has a profile, and how each two of them have done with and against each other.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "people/cabinet.hpp"
#include "people/profile.hpp"
#include "people/report.hpp"

namespace toepoke::people {

constexpr int most_profiles = 64;

struct Pairing {
  Record against;  // the first one's
  Record together;

  friend bool operator==(Pairing, Pairing) = default;
};

struct Household {
  std::vector<Profile> profiles;
  std::map<std::pair<PersonId, PersonId>, Pairing> pairings;  // the lower id first
  Cabinet cabinet{};

  // Null for a guest, or for somebody whose profile has been deleted.
  [[nodiscard]] const Profile* find(PersonId id) const;
  Profile* find(PersonId id);

  [[nodiscard]] int rating_of(PersonId id) const;
  [[nodiscard]] Pairing between(PersonId first, PersonId second) const;
  // The opponent whom that person has met most, if that is more than once; or else `guest`.
  [[nodiscard]] PersonId rival_of(PersonId id) const;
  // One that the fewest have, for somebody new. Guests' markers are left for as long as there are bold ones besides.
  [[nodiscard]] int rarest_marker() const;

  // A match against the CPU counts only for partnerships.
  void record(const Report& report);
  void remove(PersonId id);

  friend bool operator==(const Household&, const Household&) = default;
};

}  // namespace toepoke::people
