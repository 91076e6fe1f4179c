// Scripted opponents. Each sees the game and answers with a pad, as a person does.
#pragma once

#include <array>
#include <functional>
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

// One gives it back to his keeper whenever he can, and one passes to whoever is safest.
std::span<const Bot> time_wasters();

// They never pass, and shoot from nearer and nearer.
std::span<const Bot> ball_hogs();

// A bot's hands on one seat's pad. Ask once for each tick.
class Thumbs {
 public:
  Thumbs(const Bot& bot, std::uint64_t seed, int seat = 0) : bot_{bot}, random_{seed}, seat_{seat} {}

  // His is the only one in it.
  Pads operator()(const Game& game);

 private:
  const Bot& bot_;
  Random random_;
  int seat_;
  Move move_;
  Tick moved_at_ = long_ago;
};

// Plays the first seat to the end of the game. `watch` is called after every tick.
void play_out(Game& game, const Bot& bot, const std::function<void()>& watch = {});

}  // namespace toepoke::testing
