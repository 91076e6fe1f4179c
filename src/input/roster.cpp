#include "input/roster.hpp"

#include <algorithm>

namespace toepoke::input {

std::optional<int> Roster::seat_of(Device device) const {
  const auto person = std::ranges::find(people_, device, &Person::device);
  return person == people_.end() ? std::nullopt : std::optional{static_cast<int>(person - people_.begin())};
}

int Roster::count(Side side) const {
  return static_cast<int>(std::ranges::count(people_, side, [](const Person& person) { return person.setup.side; }));
}

PerSeat<SeatSetup> Roster::seats() const {
  PerSeat<SeatSetup> seats;
  for (const Person& person : people_) seats.push_back(person.setup);
  return seats;
}

PerSeat<Pad> Roster::pads() const {
  PerSeat<Pad> pads;
  for (const Person& person : people_) pads.push_back(person.device ? devices_.pad(*person.device) : Pad{});
  return pads;
}

std::optional<int> Roster::unplugged_seat() const {
  for (int seat = 0; seat < size(); ++seat) {
    if (people_[seat].device && !devices_.plugged_in(*people_[seat].device)) return seat;
  }
  return std::nullopt;
}

void Roster::join(Device device, const SeatSetup& setup) {
  add({device, setup});
  divide_keyboard();
}

void Roster::hand_over(int seat, Device device) {
  people_.at(seat).device = device;
  divide_keyboard();
}

void Roster::leave(int seat) {
  people_.erase(people_.begin() + seat);
  divide_keyboard();
}

void Roster::clear() {
  people_.clear();
  divide_keyboard();
}

void Roster::fill(const PerSeat<SeatSetup>& seats) {
  std::vector<Device> free = devices_.pads_plugged_in();
  if (std::ssize(free) < seats.size()) free.insert(free.begin(), Device::Keys);
  free.push_back(Device::LeftKeys);
  people_.clear();
  for (const SeatSetup& setup : seats) {
    add({size() < std::ssize(free) ? std::optional{free[size()]} : std::nullopt, setup});
  }
  divide_keyboard();
}

void Roster::offer_seat(Device device) {
  if (seat_of(device)) return;
  const auto empty = std::ranges::find_if(people_, [](const Person& person) { return !person.device; });
  if (empty != people_.end()) {
    hand_over(static_cast<int>(empty - people_.begin()), device);
  } else if (size() == 1) {
    hand_over(0, device);
  }
}

void Roster::add(Person person) {
  int& marker = person.setup.who.marker;
  while (marker == no_marker || std::ranges::count(markers(), marker) > 0) marker = (marker + 1) % marker_count;
  people_.push_back(std::move(person));
}

std::vector<int> Roster::markers() const {
  std::vector<int> worn(people_.size());
  std::ranges::transform(people_, worn.begin(), [](const Person& person) { return person.setup.who.marker; });
  return worn;
}

std::optional<int> Roster::seat_of(PersonId id) const {
  const auto person = std::ranges::find(people_, id, [](const Person& each) { return each.setup.who.id; });
  return id == guest || person == people_.end() ? std::nullopt
                                                : std::optional{static_cast<int>(person - people_.begin())};
}

void Roster::divide_keyboard() { devices_.share_keyboard(seat_of(Device::LeftKeys).has_value()); }

}  // namespace toepoke::input
