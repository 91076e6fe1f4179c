// Keys by their place on the keyboard, which SFML 2.5 cannot tell: it names them by what they type, and
// under a Russian layout has no name for them at all. So we listen to its window on a connection of our own.
#pragma once

#include <array>
#include <bitset>
#include <map>
#include <string>
#include <vector>

#include "platform/display.hpp"

namespace toepoke::platform {

class PhysicalKeys {
 public:
  struct Change {
    std::string key;  // as key_names.hpp has it
    bool down = false;
  };

  PhysicalKeys(DisplayConnection display, unsigned long window);

  // Holding a key is one change, however it repeats.
  std::vector<Change> poll();

  // What the layout in use prints on each key, where our font can show it.
  [[nodiscard]] std::map<std::string, std::string> labels() const;

 private:
  static constexpr int codes = 256;

  std::vector<Change> note_held(const char* bits);

  DisplayConnection display_;
  std::array<std::string, codes> names_;
  std::bitset<codes> down_;
};

}  // namespace toepoke::platform
