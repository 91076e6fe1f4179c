// The keyboard as a pad. It is built from events, because polling misses taps and sees keys typed into other windows.
#pragma once

#include <bitset>

#include <SFML/Window/Event.hpp>

#include "control/pad.hpp"

namespace toepoke {

class Keyboard {
 public:
  void handle(const sf::Event& event);

  // For the next tick. A key that went down and up since the last one still shows, once.
  Pad take_pad();

 private:
  std::bitset<sf::Keyboard::KeyCount> down_;
  std::bitset<sf::Keyboard::KeyCount> tapped_;
};

}  // namespace toepoke
