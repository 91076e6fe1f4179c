#include "input/keyboard.hpp"

#include <array>
#include <utility>

namespace toepoke {
namespace {

using Key = sf::Keyboard::Key;

// Arrows with the left hand on the buttons, or WASD with the right.
template <class Meaning>
struct Binding {
  Key key;
  Key other_key;
  Meaning meaning;
};

constexpr std::array<Binding<Vec2>, 4> directions{{{Key::Left, Key::A, {-1, 0}},
                                                   {Key::Right, Key::D, {1, 0}},
                                                   {Key::Up, Key::W, {0, 1}},
                                                   {Key::Down, Key::S, {0, -1}}}};

constexpr std::array<Binding<Button>, 5> buttons{{{Key::X, Key::J, Button::Pass},
                                                  {Key::C, Key::K, Button::Shoot},
                                                  {Key::V, Key::L, Button::Lob},
                                                  {Key::LShift, Key::RShift, Button::Sprint},
                                                  {Key::Space, Key::Space, Button::Switch}}};

}  // namespace

void Keyboard::handle(const sf::Event& event) {
  if (event.type == sf::Event::LostFocus) down_.reset();
  const bool pressed = event.type == sf::Event::KeyPressed;
  if ((!pressed && event.type != sf::Event::KeyReleased) || event.key.code == Key::Unknown) return;
  down_[event.key.code] = pressed;
  if (pressed) tapped_[event.key.code] = true;
}

Pad Keyboard::take_pad() {
  const auto keys = down_ | std::exchange(tapped_, {});
  Pad pad;
  for (const auto& [key, other_key, direction] : directions) {
    if (keys[key] || keys[other_key]) pad.move += direction;
  }
  pad.move = unit(pad.move);
  for (const auto& [key, other_key, button] : buttons) {
    if (keys[key] || keys[other_key]) pad.hold(button);
  }
  return pad;
}

}  // namespace toepoke
