// Scripted opponents. Each sees the game and answers with a pad, as a person does.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "game/game.hpp"

namespace toepoke::testing {

// What a bot's thumbs do next. A button is held for a while and let go, with the stick kept where it is.
struct Move {
  Vec2 stick;
  bool sprint = false;
  std::optional<Button> button;
  Tick hold = 3;
};

struct Bot {
  std::string_view name;
  Move (*with_the_ball)(const Situation& now, Random& random);
  Move (*without_it)(const Situation& now, Random& random);
  Tick thinks_every = 6;
};

std::span<const Bot> one_trick_bots();
const Bot& novice();
const Bot& competent_passer();

// Plays the first seat to the end of the game.
void play_out(Game& game, const Bot& bot);

}  // namespace toepoke::testing
