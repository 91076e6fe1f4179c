#include "screens/people/seating.hpp"

#include <algorithm>

#include "catalogue/looks.hpp"
#include "files/letters.hpp"
#include "files/words.hpp"
#include "screens/console.hpp"

namespace toepoke::screens {

Identity identity_of(const Console& console, PersonId id, std::optional<Device> device, std::span<const int> worn) {
  const people::Profile* const profile = console.household().find(id);
  if (!profile) return {console.evening.marker_for(guest, device, 0, worn)};
  return {console.evening.marker_for(id, device, profile->marker, worn), profile->name, id};
}

Identity identity_on(const Console& console, Device device, PersonId id) {
  std::vector<int> worn = console.roster.markers();
  if (const auto seat = console.roster.seat_of(device)) worn.erase(worn.begin() + *seat);
  return identity_of(console, id, device, worn);
}

PersonId likely_holder_of(const Console& console, Device device) {
  const std::optional<Identity> last = console.evening.holder_of(device);
  return last && !console.roster.seat_of(last->id) ? last->id : guest;
}

SeatSetup seat_for(const Console& console, const Identity& who, Side side) {
  const people::Profile* const profile = console.household().find(who.id);
  const Assist assist = profile ? profile->assist : console.settings.seats.at(who.marker % max_seats).assist;
  return {side, {assist, assist, assist}, profile ? profile->handicap : 0, who};
}

void set_assists(Console& console, int seat, Assist assist) {
  SeatSetup& setup = console.roster.setup(seat);
  setup.assists = {assist, assist, assist};
  console.evening.settle(setup.who, console.roster.people()[seat].device);
  if (setup.who.id == guest) {
    console.settings.seats.at(setup.who.marker % max_seats).assist = assist;
    return;
  }
  console.change_household([id = setup.who.id, assist](people::Household& household) {
    if (people::Profile* const profile = household.find(id)) profile->assist = assist;
  });
}

people::Contender contender_in(const Console& console, const SeatSetup& seat) {
  const people::Profile* const profile = console.household().find(seat.who.id);
  return profile ? people::Contender{profile->rating, profile->handicap} : people::Contender{};
}

PerSeat<SeatSetup> with_handicaps(const Console& console, PerSeat<SeatSetup> seats, bool suggested, double edge) {
  people::Contenders sides;
  for (const SeatSetup& seat : seats) sides[seat.side].push_back(contender_in(console, seat));
  if (suggested) sides = people::with_suggested_handicaps(sides, edge);
  for (BySide<int> next; SeatSetup& seat : seats) seat.handicap = sides[seat.side][next[seat.side]++].handicap;
  return seats;
}

std::optional<std::string> favourite_team_of(Console& console, const PerSeat<SeatSetup>& seats, Side side) {
  for (const SeatSetup& seat : seats) {
    const people::Profile* const profile = console.household().find(seat.who.id);
    if (seat.side == side && profile && console.catalogue().offers(catalogue::FileKind::Team, profile->team))
      return profile->team;
  }
  return std::nullopt;
}

void settle_in(Console& console) {
  for (const auto& [device, setup] : console.roster.people()) console.evening.settle(setup.who, device);
}

widgets::Likeness likeness_of(Console& console, const Identity& who) {
  const people::Profile* const profile = console.household().find(who.id);
  return {who, profile ? profile->face : any_face(console, who.marker)};
}

widgets::Likeness likeness_of(Console& console, const people::Profile& profile) {
  return {identity_of(console, profile.id, std::nullopt), profile.face};
}

people::Face any_face(Console& console, std::uint64_t seed) {
  Random random{seed};
  return catalogue::any_face(console.files().sheet(), console.art.match.palette, random);
}

std::vector<people::Profile> profiles_by_name(const Console& console) {
  std::vector<people::Profile> profiles = console.household().profiles;
  std::ranges::stable_sort(profiles, {},
                           [](const people::Profile& it) { return files::decomposed(files::capitals(it.name)); });
  return profiles;
}

const people::Profile* profile_named(const Console& console, const std::string& name) {
  const std::vector<people::Profile>& profiles = console.household().profiles;
  const auto found =
      std::ranges::find_if(profiles, [&](const auto& profile) { return files::same_word(profile.name, name); });
  return found == profiles.end() ? nullptr : &*found;
}

}  // namespace toepoke::screens
