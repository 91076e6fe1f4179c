#include "screens/night/next_match.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "people/rota.hpp"
#include "people/timetable.hpp"
#include "screens/console.hpp"
#include "screens/people/seating.hpp"

namespace toepoke::screens {
namespace {

void hand_out_devices(const Console& console, const people::Night& night, std::vector<input::Person>& people) {
  std::vector<Device> free = console.devices.pads_plugged_in();
  for (const Device keys : {Device::Keys, Device::LeftKeys}) {
    if (free.size() < people.size()) free.push_back(keys);
  }
  for (input::Person& person : people) {
    const std::optional<Device> his = console.evening.device_of(person.setup.who);
    if (his && std::erase(free, *his) > 0) person.device = his;
  }
  // Nobody who is resting gives up his pad while another lies idle.
  std::ranges::stable_partition(free, [&](Device device) {
    return std::ranges::none_of(night.here(),
                                [&](int it) { return console.evening.device_of(night.attendees[it].who) == device; });
  });
  for (auto next = free.begin(); input::Person& person : people) {
    if (!person.device) person.device = *next++;
  }
}

std::string name_of_device(Device device, bool keyboard_is_shared) {
  if (input::is_pad(device)) return fmt::format("Pad {}", input::pad_number(device) + 1);
  if (!keyboard_is_shared) return title_of(Layout::Keyboard);
  return title_of(device == Device::Keys ? Layout::RightKeys : Layout::LeftKeys);
}

}  // namespace

int places_to_play(const Console& console, const people::NightRules& rules, const Mode& mode) {
  const auto pads = static_cast<int>(console.devices.pads_plugged_in().size());
  return std::min({std::max(pads + (rules.keyboard ? 2 : 0), 2), max_seats, 2 * mode.room_on_a_side()});
}

std::optional<NextMatch> next_match_of(Console& console, const people::Night& night, const Mode& mode) {
  const std::optional<people::LineUp> sides = people::next_line_up(night, places_to_play(console, night.rules, mode));
  if (!sides || night.all_played()) return std::nullopt;

  PerSeat<SeatSetup> seats;
  for (const Side side : both_sides) {
    for (const int attendee : (*sides)[side]) seats.push_back(seat_for(console, night.attendees[attendee].who, side));
  }
  NextMatch match{.sides = *sides,
                  .options = {.mode = night.rules.mode,
                              .minutes = people::minutes_for_the_next(night),
                              .level_teams = night.rules.level_teams,
                              .party = {.next_goal_wins = night.rules.needs_winners()}}};
  match.is_final = night.rules.format == people::NightFormat::Cup && night.played() + 1 >= night.planned;
  for (const Side side : both_sides) match.options.team[side] = favourite_team_of(console, seats, side);
  // The teams themselves count for something, but are not loaded until the kick-off, which settles the handicaps.
  for (const SeatSetup& seat : with_handicaps(console, seats, night.rules.handicaps, 0))
    match.people.push_back({{}, seat});
  hand_out_devices(console, night, match.people);
  return match;
}

widgets::NextUp announcement_of(Console& console, const people::Night& night, const NextMatch& match,
                                std::optional<Device> pressing) {
  const std::string which =
      match.is_final ? "The final"
                     : fmt::format("Match {} of {}", night.played() + 1, std::max(night.planned, night.played() + 1));
  widgets::NextUp next{fmt::format("Next: {}  ·  {:g} min", which, *match.options.minutes)};

  const bool shared = std::ranges::count(match.people, Device::LeftKeys, &input::Person::device) > 0;
  for (const auto& [device, seat] : match.people) {
    const int attendee = match.sides[seat.side][next.sides[seat.side].size()];
    widgets::NextUp::Player player{.person = {seat.who, night.attendees[attendee].face},
                                   .pad = name_of_device(*device, shared),
                                   .handicap = seat.handicap,
                                   .pressing = pressing == device};
    if (input::is_pad(*device) && console.evening.device_of(seat.who) == device) {
      player.pad.insert(0, "Keeps ");
    } else if (input::is_pad(*device) && night.played() > 0) {
      player.from = console.evening.holder_of(*device);
      if (player.from) player.pad += " from";
    }
    next.sides[seat.side].push_back(std::move(player));
  }
  return next;
}

}  // namespace toepoke::screens
