// What a person would see of the game on the X server at DISPLAY, and what a desktop does to it there.
#pragma once

#include <functional>
#include <memory>

#include <SFML/Graphics/Image.hpp>

namespace toepoke::testing {

// Asks again and again, and gives up after half a minute.
bool eventually(const std::function<bool()>& is_so);

// Empty until the game's window is on show.
sf::IntRect window_area();
sf::Image picture_of(sf::IntRect area);
bool pointer_shows();

// The first is the primary one.
void set_monitors(const std::vector<sf::IntRect>& monitors);
bool has_a_window_manager();

void blank_the_screen();
bool screen_is_blank();

// The key is the desktop's own for as long as the result lasts.
[[nodiscard]] std::shared_ptr<void> grab_key(const char* name);

}  // namespace toepoke::testing
