#include "input/gamepads.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <SDL.h>

#include "core/scalar.hpp"

namespace toepoke {
namespace {

// Shares of an axis's travel.
constexpr double dead_zone = 0.25;
constexpr double full_tilt = 0.8;
constexpr double trigger_bite = 0.3;

constexpr std::array buttons{std::pair{SDL_CONTROLLER_BUTTON_A, Button::Pass},
                             std::pair{SDL_CONTROLLER_BUTTON_B, Button::Shoot},
                             std::pair{SDL_CONTROLLER_BUTTON_X, Button::Lob},
                             std::pair{SDL_CONTROLLER_BUTTON_Y, Button::Switch},
                             std::pair{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::Switch},
                             std::pair{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::Sprint}};

Pad read(SDL_GameController* gamepad) {
  const auto axis = [&](SDL_GameControllerAxis which) { return SDL_GameControllerGetAxis(gamepad, which) / 32767.0; };
  const auto down = [&](SDL_GameControllerButton which) -> double {
    return SDL_GameControllerGetButton(gamepad, which);
  };
  const Vec2 stick{axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)};
  const Vec2 d_pad{down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - down(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                   down(SDL_CONTROLLER_BUTTON_DPAD_UP) - down(SDL_CONTROLLER_BUTTON_DPAD_DOWN)};

  Pad pad{.move = unit(d_pad, unit(stick) * ramp(length(stick), dead_zone, full_tilt))};
  for (const auto& [theirs, ours] : buttons) {
    if (down(theirs) > 0) pad.hold(ours);
  }
  if (axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > trigger_bite) pad.hold(Button::Sprint);
  return pad;
}

}  // namespace

Gamepads::Gamepads() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // or it swallows Ctrl+C
  // If this fails no pad ever arrives, and the keyboard still works.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() { SDL_Quit(); }

bool Gamepads::poll() {
  bool start = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_CONTROLLERDEVICEADDED && SDL_GameControllerOpen(event.cdevice.which)) {
      const int id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
      if (std::ranges::count(plugged_in_, id) == 0) plugged_in_.push_back(id);
    }
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && std::erase(plugged_in_, event.cdevice.which) > 0) {
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    }
    start |= event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == SDL_CONTROLLER_BUTTON_START;
  }
  return start;
}

std::vector<Pad> Gamepads::pads() const {
  std::vector<Pad> pads;
  pads.reserve(plugged_in_.size());
  for (const int id : plugged_in_) pads.push_back(read(SDL_GameControllerFromInstanceID(id)));
  return pads;
}

}  // namespace toepoke
