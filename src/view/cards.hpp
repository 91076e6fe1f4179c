// Panels drawn over the match, from plain text. Each sizes itself to what it holds, cuts short any text that would not
// fit on the screen, and returns the area that it covers.
#pragma once

#include <string>
#include <vector>

#include <SFML/Graphics/Rect.hpp>

#include "match/side.hpp"
#include "match/strip.hpp"

namespace sf {
class RenderTarget;
}

namespace toepoke {

class Font;

// What is written on each key, as in {"SHIFT"} or {"←", "↑", "↓", "→"}.
using KeyCaps = std::vector<std::string>;

struct Prompt {
  KeyCaps keys;
  std::string action;
};

struct ControlsCard {
  struct Row {
    KeyCaps keys;
    std::string with_ball;
    std::string without_ball;  // when this is empty, `with_ball` may run across both columns
  };

  std::vector<Row> rows;  // up to eight leave the centre spot in view at a kick-off
  std::string footer;
};

struct MenuCard {
  std::string title;
  std::vector<Prompt> rows;
};

struct ResultCard {
  struct Column {
    std::string name;
    Ramp shirt;
    int goals = 0;
    std::vector<std::string> scorers;  // one to a line; a long list ends in "+3 MORE"
  };
  struct Statistic {
    std::string label;
    std::string home;
    std::string away;
  };

  std::string title;
  BySide<Column> teams;
  std::vector<Statistic> statistics;  // there is room for twelve
  std::vector<Prompt> prompts;
};

// Wide and low, at the bottom of the screen.
sf::IntRect draw_controls_card(sf::RenderTarget& canvas, const Font& font, const ControlsCard& card);

// One line along the bottom edge. Hints that do not fit are left out, last first.
sf::IntRect draw_hint_strip(sf::RenderTarget& canvas, const Font& font, const std::vector<Prompt>& hints);

// These two stand in the middle, and dim the rest of the screen.
sf::IntRect draw_menu_card(sf::RenderTarget& canvas, const Font& font, const MenuCard& card);
sf::IntRect draw_result_card(sf::RenderTarget& canvas, const Font& font, const ResultCard& card);

}  // namespace toepoke
