// Raw input, because the usual messages lose the release of one Shift while the other is down, and two people may
// share a keyboard.
#include "platform/physical_keys.hpp"

#include <sstream>

#include <windows.h>
// It needs windows.h first.
#include <commctrl.h>

namespace toepoke::platform {
namespace {

// A key's code is its scan code, with this added if the keyboard sends E0 before it.
constexpr int extended = 0x80;

struct Run {
  int first_code;
  const char* places;
};

constexpr auto runs_of_keys = std::to_array<Run>({
    {0x01, "ESC AE01 AE02 AE03 AE04 AE05 AE06 AE07 AE08 AE09 AE10 AE11 AE12 BKSP"},
    {0x0f, "TAB AD01 AD02 AD03 AD04 AD05 AD06 AD07 AD08 AD09 AD10 AD11 AD12 RTRN"},
    {0x1d, "LCTL AC01 AC02 AC03 AC04 AC05 AC06 AC07 AC08 AC09 AC10 AC11 TLDE"},
    {0x2a, "LFSH BKSL AB01 AB02 AB03 AB04 AB05 AB06 AB07 AB08 AB09 AB10 RTSH KPMU LALT SPCE CAPS"},
    {0x47, "KP7 KP8 KP9 KPSU KP4 KP5 KP6 KPAD KP1 KP2 KP3 KP0 KPDL"},
    {0x56, "LSGT FK11"},
    {extended + 0x1c, "KPEN RCTL"},
    {extended + 0x35, "KPDV"},
    {extended + 0x38, "RALT"},
    {extended + 0x47, "HOME UP PGUP"},
    {extended + 0x4b, "LEFT"},
    {extended + 0x4d, "RGHT"},
    {extended + 0x4f, "END DOWN PGDN INS DELE"},
});

UINT virtual_key_of(int code) {
  return MapVirtualKeyW(code < extended ? code : 0xe000 + code - extended, MAPVK_VSC_TO_VK_EX);
}

template <std::size_t Codes>
std::bitset<Codes> keys_now_held() {
  std::bitset<Codes> held;
  for (std::size_t code = 0; code < Codes; ++code)
    held[code] = GetAsyncKeyState(static_cast<int>(virtual_key_of(static_cast<int>(code)))) < 0;
  return held;
}

void listen_to_keyboards(HWND window, DWORD flags) {
  constexpr USHORT desktop_controls = 1;
  constexpr USHORT keyboard = 6;
  const RAWINPUTDEVICE keyboards{desktop_controls, keyboard, flags, window};
  RegisterRawInputDevices(&keyboards, 1, sizeof(keyboards));
}

}  // namespace

struct PhysicalKeys::Listener {
  static LRESULT CALLBACK hear(HWND window, UINT message, WPARAM detail, LPARAM more, UINT_PTR /*id*/,
                               DWORD_PTR owner) {
    PhysicalKeys& keys = *reinterpret_cast<PhysicalKeys*>(owner);
    if (message == WM_SETFOCUS) keys.note_held(keys_now_held<codes>());
    if (message == WM_INPUT) {
      RAWINPUT input{};
      UINT size = sizeof(input);
      GetRawInputData(reinterpret_cast<HRAWINPUT>(more), RID_INPUT, &input, &size, sizeof(RAWINPUTHEADER));
      const RAWKEYBOARD& key = input.data.keyboard;
      // Only Pause comes after E1, and would pass for Ctrl.
      if (input.header.dwType == RIM_TYPEKEYBOARD && key.MakeCode < extended && (key.Flags & RI_KEY_E1) == 0)
        keys.note_change(key.MakeCode + ((key.Flags & RI_KEY_E0) != 0 ? extended : 0), (key.Flags & RI_KEY_BREAK) == 0);
    }
    return DefSubclassProc(window, message, detail, more);
  }
};

PhysicalKeys::PhysicalKeys(DisplayConnection display, sf::WindowHandle window)
    : display_{std::move(display)}, window_{window} {
  for (auto [code, places] : runs_of_keys) {
    std::istringstream run{places};
    for (std::string place; run >> place;) name_key(code++, place);
  }
  note_held(keys_now_held<codes>());
  SetWindowSubclass(window_, Listener::hear, 0, reinterpret_cast<DWORD_PTR>(this));
  listen_to_keyboards(window_, 0);
}

PhysicalKeys::~PhysicalKeys() {
  listen_to_keyboards(nullptr, RIDEV_REMOVE);
  RemoveWindowSubclass(window_, Listener::hear, 0);
}

void PhysicalKeys::read_the_keyboard() {
  for (MSG message; PeekMessageW(&message, window_, WM_INPUT, WM_INPUT, PM_REMOVE);) DispatchMessageW(&message);
}

std::array<char32_t, PhysicalKeys::codes> PhysicalKeys::printed_on_keys() const {
  constexpr UINT keep_dead_keys = 4;
  const std::array<BYTE, 256> no_modifiers{};
  std::array<char32_t, codes> printed{};
  for (int code = 0; code < extended; ++code) {
    wchar_t letter = 0;
    if (ToUnicode(virtual_key_of(code), code, no_modifiers.data(), &letter, 1, keep_dead_keys) == 1)
      printed.at(code) = letter;
  }
  return printed;
}

}  // namespace toepoke::platform
