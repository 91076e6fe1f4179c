#include "input/virtual_pad.hpp"

#include <SDL.h>

#include "core/file_error.hpp"
#include "core/scalar.hpp"
#include "files/words.hpp"
#include "input/sdl_names.hpp"

namespace toepoke::input {
namespace {

struct UsbId {
  Uint16 vendor;
  Uint16 product;
};

// By PadModel: an Xbox One pad, a DualShock 4, a Switch Pro and nothing in particular.
constexpr std::array<UsbId, 4> usb_ids{{{0x045e, 0x02ea}, {0x054c, 0x09cc}, {0x057e, 0x2009}, {0x1209, 0x0001}}};

int count_rumble(void* count, Uint16 low, Uint16 high) {
  if (low > 0 || high > 0) ++*static_cast<int*>(count);
  return 0;
}

}  // namespace

VirtualPad::VirtualPad(PadModel model) {
  const UsbId id = usb_ids.at(static_cast<std::size_t>(model));
  const bool known = model != PadModel::Unknown;
  const SDL_VirtualJoystickDesc description{
      .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
      .type = static_cast<Uint16>(known ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN),
      .naxes = SDL_CONTROLLER_AXIS_MAX,
      .nbuttons = sdl_button_names.size(),
      .vendor_id = id.vendor,
      .product_id = id.product,
      .name = "Virtual pad",
      .userdata = &rumbles_,
      .Rumble = count_rumble};
  SDL_Joystick* const joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  if (!joystick) throw FileError{std::string{"toepoke: cannot plug in a virtual pad: "} + SDL_GetError()};
  instance_ = SDL_JoystickInstanceID(joystick);
  if (!known) return;
  set("lt", false);
  set("rt", false);
}

VirtualPad::~VirtualPad() {
  SDL_Joystick* const joystick = SDL_JoystickFromInstanceID(instance_);
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_JoystickGetDeviceInstanceID(index) == instance_) SDL_JoystickDetachVirtual(index);
  }
  SDL_JoystickClose(joystick);
}

void VirtualPad::set(std::string_view input, bool down) const {
  SDL_Joystick* const joystick = SDL_JoystickFromInstanceID(instance_);
  if (const auto button = files::place_among(input, sdl_button_names)) {
    SDL_JoystickSetVirtualButton(joystick, *button, down ? SDL_PRESSED : SDL_RELEASED);
  } else {
    const int trigger = input == "lt" ? SDL_CONTROLLER_AXIS_TRIGGERLEFT : SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    SDL_JoystickSetVirtualAxis(joystick, trigger, down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
  }
}

void VirtualPad::tilt(Vec2 stick) const {
  for (const auto& [axis, value] :
       {std::pair{SDL_CONTROLLER_AXIS_LEFTX, stick.x}, {SDL_CONTROLLER_AXIS_LEFTY, -stick.y}}) {
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(instance_), axis,
                               static_cast<Sint16>(between(value, -1, 1) * SDL_JOYSTICK_AXIS_MAX));
  }
}

}  // namespace toepoke::input
