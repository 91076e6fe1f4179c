#include <SDL.h>
#include <doctest/doctest.h>

#include "input/gamepads.hpp"
#include "input/keyboard.hpp"
#include "input/seating.hpp"

namespace toepoke {
namespace {

sf::Event key(sf::Event::EventType type, sf::Keyboard::Key code) {
  sf::Event event{};
  event.type = type;
  event.key.code = code;
  return event;
}

}  // namespace

TEST_CASE("a tap between two ticks shows in the next, and only in that") {
  Keyboard keyboard;
  keyboard.handle(key(sf::Event::KeyPressed, sf::Keyboard::X));
  keyboard.handle(key(sf::Event::KeyReleased, sf::Keyboard::X));
  CHECK(keyboard.take_pad().holds(Button::Pass));
  CHECK_FALSE(keyboard.take_pad().holds(Button::Pass));
}

TEST_CASE("a diagonal is no faster than a straight, and losing the focus lets go of everything") {
  Keyboard keyboard;
  for (const auto code : {sf::Keyboard::Up, sf::Keyboard::D, sf::Keyboard::Unknown})
    keyboard.handle(key(sf::Event::KeyPressed, code));
  CHECK(keyboard.take_pad().move == unit(Vec2{1, 1}));
  keyboard.handle(key(sf::Event::LostFocus, sf::Keyboard::Unknown));
  CHECK(keyboard.take_pad().move == Vec2{});
}

TEST_CASE("a gamepad that is plugged in gives a pad, until it is unplugged") {
  Gamepads gamepads;
  gamepads.poll();
  const std::size_t real_ones = gamepads.pads().size();
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick* const joystick = SDL_JoystickOpen(device);
  REQUIRE(joystick);
  SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, 4000);
  CHECK_FALSE(gamepads.poll());
  REQUIRE(gamepads.pads().size() == real_ones + 1);
  CHECK(gamepads.pads().back().move == Vec2{});

  SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_B, 1);
  SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_START, 1);
  CHECK(gamepads.poll());
  CHECK(gamepads.pads().back().move.y > 0.95);
  CHECK(gamepads.pads().back().buttons == Pad::bit(Button::Shoot));

  SDL_JoystickDetachVirtual(device);
  gamepads.poll();
  CHECK(gamepads.pads().size() == real_ones);
}

TEST_CASE("the keyboard and one gamepad share a lone seat, or take one each") {
  const Pad keyboard{{1, 0}};
  const std::array gamepads{Pad{{}, Pad::bit(Button::Lob)}};
  const auto alone = pads_for_seats(1, keyboard, gamepads);
  CHECK((alone[0].move == Vec2{1, 0} && alone[0].holds(Button::Lob)));
  const auto pair = pads_for_seats(2, keyboard, gamepads);
  CHECK_FALSE(pair[0].holds(Button::Lob));
  CHECK(pair[1].holds(Button::Lob));
}

}  // namespace toepoke
