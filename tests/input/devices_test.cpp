// Gamepads here are SDL's virtual ones, which come through the same layer as real ones.
#include "input/devices.hpp"

#include <doctest/doctest.h>

#include "input/roster.hpp"
#include "input/virtual_pad.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace input;

struct Desk {
  ScratchHome home;
  Bindings bindings;
  Devices devices{bindings};

  std::vector<Nav> navs() {
    std::vector<Nav> all;
    for (const Press& press : devices.poll()) all.push_back(press.nav);
    return all;
  }
};

constexpr Device first_pad = pad_device(0);

}  // namespace

TEST_CASE_FIXTURE(Desk, "a tap between two ticks shows in the next, and only in that") {
  devices.key("X", true);
  devices.key("X", false);
  CHECK(devices.pad(Device::Keys).holds(Button::Pass));
  devices.end_tick();
  CHECK_FALSE(devices.pad(Device::Keys).holds(Button::Pass));
}

TEST_CASE_FIXTURE(Desk, "a diagonal is no faster than a straight, and losing the focus lets go of everything") {
  devices.key("Up", true);
  devices.key("D", true);
  CHECK(devices.pad(Device::Keys).move == unit(Vec2{1, 1}));
  devices.release_keys();
  CHECK(devices.pad(Device::Keys).move == Vec2{});
}

TEST_CASE_FIXTURE(Desk, "two people share a keyboard, and neither hears the other's keys") {
  devices.share_keyboard(true);
  for (const char* key : {"W", "G", "Right", "Comma"}) devices.key(key, true);
  CHECK(devices.pad(Device::LeftKeys).move == Vec2{0, 1});
  CHECK(devices.pad(Device::LeftKeys).buttons == Pad::bit(Button::Shoot));
  CHECK(devices.pad(Device::Keys).move == Vec2{1, 0});
  CHECK(devices.pad(Device::Keys).buttons == Pad::bit(Button::Pass));
}

TEST_CASE_FIXTURE(Desk, "a held direction repeats in menus, and a held button does not") {
  devices.key("Down", true);
  devices.key("Enter", true);
  CHECK(navs() == std::vector{Nav::Down, Nav::Confirm});
  for (Tick tick = 0; tick < 30; ++tick) devices.end_tick();
  CHECK(navs() == std::vector{Nav::Down, Nav::Down});
}

TEST_CASE_FIXTURE(Desk, "the press that closes a menu does not kick, but a sprint carries on") {
  for (const char* key : {"X", "Shift"}) devices.key(key, true);
  devices.spend_buttons();
  CHECK(devices.pad(Device::Keys).buttons == Pad::bit(Button::Sprint));
}

TEST_CASE_FIXTURE(Desk, "a gamepad has a dead zone, a D-pad and a trigger, whoever made it") {
  for (const auto& [model, make] : {std::pair{PadModel::Xbox, PadMake::Xbox},
                                    {PadModel::PlayStation, PadMake::PlayStation},
                                    {PadModel::Switch, PadMake::Nintendo}}) {
    const VirtualPad pad{model};
    devices.poll();
    pad.tilt({0.15, -0.1});
    CHECK(navs().empty());
    CHECK(devices.gamepads().make(0) == make);
    CHECK(devices.pad(first_pad).move == Vec2{});

    pad.tilt({0, 0.85});
    pad.set("b", true);
    pad.set("rt", true);
    devices.poll();
    CHECK(devices.pad(first_pad).move == Vec2{0, 1});
    CHECK(devices.pad(first_pad).buttons == (Pad::bit(Button::Shoot) | Pad::bit(Button::Sprint)));

    pad.set("left", true);
    CHECK(navs() == std::vector{Nav::Left});
    CHECK(devices.pad(first_pad).move == Vec2{-1, 0});
    devices.end_tick();
  }
}

TEST_CASE_FIXTURE(Desk, "rebinding a gamepad changes the match and not the menus") {
  bindings.bind({Layout::Pad1, PadControl::Shoot}, "a");
  const VirtualPad pad;
  devices.poll();
  pad.set("a", true);
  CHECK(navs() == std::vector{Nav::Confirm});
  CHECK(devices.pad(first_pad).buttons == Pad::bit(Button::Shoot));
}

TEST_CASE_FIXTURE(Desk, "pads that are plugged in again get their own numbers back, in whichever order") {
  std::optional<VirtualPad> xbox{PadModel::Xbox};
  std::optional<VirtualPad> sony{PadModel::PlayStation};
  devices.poll();
  xbox->set("rb", true);
  devices.poll();
  devices.end_tick();
  sony.reset();
  xbox.reset();
  devices.poll();
  CHECK(devices.pads_plugged_in().empty());
  CHECK(devices.pad(first_pad).buttons == 0);

  sony.emplace(PadModel::PlayStation);
  devices.poll();
  CHECK(devices.pads_plugged_in() == std::vector{pad_device(1)});
}

TEST_CASE_FIXTURE(Desk, "with no lobby, seats go to gamepads and then to the halves of the keyboard") {
  Roster roster{devices};
  const VirtualPad pad;
  devices.poll();
  roster.fill(PerSeat<SeatSetup>{1});
  CHECK(roster.seat_of(first_pad) == 0);
  roster.offer_seat(Device::Keys);
  CHECK(roster.seat_of(Device::Keys) == 0);

  roster.fill(PerSeat<SeatSetup>{3});
  CHECK(roster.seat_of(Device::Keys) == 0);
  CHECK(roster.seat_of(first_pad) == 1);
  CHECK(roster.seat_of(Device::LeftKeys) == 2);
  CHECK(devices.keyboard_is_shared());
}

}  // namespace toepoke::testing
