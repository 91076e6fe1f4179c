#include "platform/physical_keys.hpp"

#include <cstring>

// After ours, because it defines common words as macros.
#include <X11/XKBlib.h>

namespace toepoke::platform {
namespace {

constexpr int first_code = 8;

Display* x11(const DisplayConnection& connection) { return static_cast<Display*>(connection.get()); }

template <std::size_t Codes>
std::bitset<Codes> keys_among(const char* bits) {
  std::bitset<Codes> held;
  for (std::size_t code = first_code; code < Codes; ++code) held[code] = (bits[code / 8] >> (code % 8) & 1) != 0;
  return held;
}

}  // namespace

PhysicalKeys::PhysicalKeys(DisplayConnection display, sf::WindowHandle window)
    : display_{std::move(display)}, window_{window} {
  XkbSetDetectableAutoRepeat(x11(display_), True, nullptr);
  XSelectInput(x11(display_), window_, KeyPressMask | KeyReleaseMask | KeymapStateMask);
  std::array<char, codes / 8> held{};
  XQueryKeymap(x11(display_), held.data());
  note_held(keys_among<codes>(held.data()));

  XkbDescRec* const keyboard = XkbGetMap(x11(display_), 0, XkbUseCoreKbd);
  if (!keyboard) return;
  if (XkbGetNames(x11(display_), XkbKeyNamesMask, keyboard) == Success) {
    for (unsigned code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
      const char* const place = keyboard->names->keys[code].name;
      name_key(static_cast<int>(code), {place, strnlen(place, XkbKeyNameLength)});
    }
  }
  XkbFreeKeyboard(keyboard, 0, True);
}

PhysicalKeys::~PhysicalKeys() = default;

void PhysicalKeys::read_the_keyboard() {
  while (XPending(x11(display_)) > 0) {
    XEvent event;
    XNextEvent(x11(display_), &event);
    if (event.type == KeymapNotify) note_held(keys_among<codes>(event.xkeymap.key_vector));
    if (event.type == KeyPress || event.type == KeyRelease)
      note_change(static_cast<int>(event.xkey.keycode), event.type == KeyPress);
  }
}

std::array<char32_t, PhysicalKeys::codes> PhysicalKeys::printed_on_keys() const {
  XkbStateRec state{};
  XkbGetState(x11(display_), XkbUseCoreKbd, &state);
  std::array<char32_t, codes> printed{};
  for (int code = first_code; code < codes; ++code)
    printed.at(code) =
        static_cast<char32_t>(XkbKeycodeToKeysym(x11(display_), static_cast<KeyCode>(code), state.group, 0));
  return printed;
}

}  // namespace toepoke::platform
