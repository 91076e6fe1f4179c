#include "platform/physical_keys.hpp"

#include <algorithm>
#include <cstring>

#include "control/key_names.hpp"

// After ours, because it defines common words as macros.
#include <X11/XKBlib.h>

namespace toepoke::platform {
namespace {

Display* x11(const DisplayConnection& connection) { return static_cast<Display*>(connection.get()); }

std::string name_of_place(std::string_view place) {
  for (const KeyName& key : bindable_keys) {
    if (key.place == place) return std::string{key.name};
  }
  for (const KeyName& key : fixed_keys) {
    if (key.place == place) return std::string{key.name};
  }
  return "";
}

}  // namespace

PhysicalKeys::PhysicalKeys(DisplayConnection display, unsigned long window) : display_{std::move(display)} {
  XkbSetDetectableAutoRepeat(x11(display_), True, nullptr);
  XSelectInput(x11(display_), window, KeyPressMask | KeyReleaseMask | KeymapStateMask);
  std::array<char, codes / 8> held{};
  XQueryKeymap(x11(display_), held.data());
  note_held(held.data());

  XkbDescRec* const keyboard = XkbGetMap(x11(display_), 0, XkbUseCoreKbd);
  if (!keyboard) return;
  if (XkbGetNames(x11(display_), XkbKeyNamesMask, keyboard) == Success) {
    for (unsigned code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
      const char* const place = keyboard->names->keys[code].name;
      names_.at(code) = name_of_place({place, strnlen(place, XkbKeyNameLength)});
    }
  }
  XkbFreeKeyboard(keyboard, 0, True);
}

// A key that is down as the keyboard comes back to the window was not pressed here, and its repeats are no presses
// either. One that is up may have been released while the desktop had the keyboard, as it does for a volume key.
std::vector<PhysicalKeys::Change> PhysicalKeys::note_held(const char* bits) {
  std::vector<Change> releases;
  for (int code = 8; code < codes; ++code) {
    const bool down = (bits[code / 8] >> (code % 8) & 1) != 0;
    if (down_[code] && !down && !names_.at(code).empty()) releases.push_back({names_.at(code), false});
    down_[code] = down;
  }
  return releases;
}

std::vector<PhysicalKeys::Change> PhysicalKeys::poll() {
  std::vector<Change> changes;
  while (XPending(x11(display_)) > 0) {
    XEvent event;
    XNextEvent(x11(display_), &event);
    if (event.type == KeymapNotify) std::ranges::move(note_held(event.xkeymap.key_vector), std::back_inserter(changes));
    if (event.type != KeyPress && event.type != KeyRelease) continue;
    const bool down = event.type == KeyPress;
    const unsigned code = event.xkey.keycode;
    if (!names_.at(code).empty() && !(down && down_[code])) changes.push_back({names_.at(code), down});
    down_[code] = down;
  }
  return changes;
}

std::map<std::string, std::string> PhysicalKeys::labels() const {
  constexpr std::string_view printable = "abcdefghijklmnopqrstuvwxyz.,:;!?'()[]-+=*/&#<>";
  XkbStateRec state{};
  XkbGetState(x11(display_), XkbUseCoreKbd, &state);
  std::map<std::string, std::string> labels;
  for (int code = 0; code < codes; ++code) {
    const std::string& name = names_.at(code);
    // The number row is known by its numbers, even where they need Shift.
    if (name.empty() || std::isdigit(name.front()) != 0) continue;
    const KeySym symbol = XkbKeycodeToKeysym(x11(display_), static_cast<KeyCode>(code), state.group, 0);
    const auto letter = static_cast<char>(symbol);
    if (symbol < 128 && printable.find(letter) != std::string_view::npos) labels[name] = std::string{letter};
  }
  return labels;
}

}  // namespace toepoke::platform
