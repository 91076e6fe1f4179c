// The people who have joined. A person's place in the list is his seat in the match.
#pragma once

#include <optional>
#include <vector>

#include "control/seat.hpp"
#include "input/devices.hpp"

namespace toepoke::input {

struct Person {
  std::optional<Device> device;  // a seat from the command line may have none yet
  SeatSetup setup;
};

class Roster {
 public:
  explicit Roster(Devices& devices) : devices_{devices} {}

  [[nodiscard]] const std::vector<Person>& people() const { return people_; }
  [[nodiscard]] int size() const { return static_cast<int>(people_.size()); }
  [[nodiscard]] std::optional<int> seat_of(Device device) const;
  [[nodiscard]] std::optional<int> seat_of(PersonId id) const;  // never a guest's
  [[nodiscard]] int count(Side side) const;
  [[nodiscard]] std::vector<int> markers() const;
  [[nodiscard]] PerSeat<SeatSetup> seats() const;
  [[nodiscard]] PerSeat<Pad> pads() const;

  // The first seat whose gamepad has been unplugged.
  [[nodiscard]] std::optional<int> unplugged_seat() const;

  SeatSetup& setup(int seat) { return people_.at(seat).setup; }
  // With no marker, or one that is in use, he gets the next that is free.
  void join(Device device, const SeatSetup& setup);
  void hand_over(int seat, Device device);
  void leave(int seat);
  void clear();

  // With no lobby: gamepads take the seats if there are enough, or else the keyboard takes one, or if need be two.
  void fill(const PerSeat<SeatSetup>& seats);

  // To a device that has none: a seat that has no device, or else the only seat.
  void offer_seat(Device device);

 private:
  void add(Person person);
  void divide_keyboard();

  Devices& devices_;
  std::vector<Person> people_;
};

}  // namespace toepoke::input
