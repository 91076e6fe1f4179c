// Keys by their place on the keyboard, which SFML 2.5 cannot tell: it names them by what they type, and
// under a Russian layout has no name for them at all. So we listen to its window ourselves.
#pragma once

#include <array>
#include <bitset>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <SFML/Window/WindowHandle.hpp>

#include "platform/display.hpp"

namespace toepoke::platform {

class PhysicalKeys {
 public:
  struct Change {
    std::string key;  // as key_names.hpp has it
    bool down = false;
  };

  // The connection must be its own.
  PhysicalKeys(DisplayConnection display, sf::WindowHandle window);
  PhysicalKeys(const PhysicalKeys&) = delete;
  PhysicalKeys& operator=(const PhysicalKeys&) = delete;
  ~PhysicalKeys();

  // Holding a key is one change, however it repeats.
  std::vector<Change> poll();

  // What the layout in use prints on each key, where our font can show it.
  [[nodiscard]] std::map<std::string, std::string> labels() const;

 private:
  // The system's numbers for keys.
  static constexpr int codes = 256;

  void name_key(int code, std::string_view place);
  void note_change(int code, bool down);
  void note_held(const std::bitset<codes>& held);

  // Each system has its own.
  struct Listener;
  void read_the_keyboard();
  [[nodiscard]] std::array<char32_t, codes> printed_on_keys() const;

  DisplayConnection display_;
  sf::WindowHandle window_;
  std::array<std::string, codes> names_;
  std::bitset<codes> down_;
  std::vector<Change> unread_;
};

}  // namespace toepoke::platform
