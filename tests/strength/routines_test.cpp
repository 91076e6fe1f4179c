// A search for a blind string of presses that scores from a restart.
#include <algorithm>
#include <future>

#include <fmt/format.h>

#include "core/trig.hpp"
#include "strength/series.hpp"

namespace toepoke::testing {
namespace {

struct Press {
  int way = 0;  // of the eight
  bool sprint = false;
  std::optional<Button> button;
  Tick held = 0;
  Tick lasts = 0;
};

using Script = std::vector<Press>;
using Setup = std::shared_ptr<const GameSetup>;

// Mostly forwards, since the rest is mostly hopeless.
Press any_press(Random& random) {
  constexpr std::array<std::optional<Button>, 8> buttons{Button::Pass, Button::Pass, Button::Shoot, Button::Lob,
                                                         Button::Switch};
  const int way = random.chance(0.7) ? random.below(3) - 1 : random.below(8);
  const bool sprint = random.chance(0.5);
  const std::optional<Button> button = buttons.at(random.below(buttons.size()));
  const Tick held = random.chance(0.5) ? 2 : 2 + random.below(28);
  return {way, sprint, button, held, held + 8 + random.below(40)};
}

Script any_script(Random& random) {
  Script presses(2 + random.below(5));
  std::ranges::generate(presses, [&] { return any_press(random); });
  presses.front().button = random.chance(0.7) ? Button::Pass : Button::Lob;
  presses.back().button = Button::Shoot;
  return presses;
}

// The game as its taker is ready, and the others have had time to take their places.
Game at_the_restart(const Setup& setup, std::uint64_t seed) {
  Game game{setup, seed};
  while (!game.match().referee.set_piece->ready() || game.match().tick < 4 * ticks_per_second) game.tick();
  return game;
}

bool scores(Game game, const Script& presses) {
  const auto play = [&](const Press& press) {
    for (Tick tick = 0; tick < press.lasts && game.match().referee.phase() != Phase::Goal; ++tick) {
      Pads pads;
      Pad& pad = pads.push_back({direction_at(press.way * pi / 4)});
      if (press.sprint) pad.hold(Button::Sprint);
      if (press.button && tick < press.held) pad.hold(*press.button);
      game.tick(pads);
    }
  };
  std::ranges::for_each(presses, play);
  play({.way = presses.back().way, .lasts = 3 * ticks_per_second / 2});
  return game.match().referee.score.home > 0;
}

// Each round keeps the best on more starts than the last, and adds variations of them. The winner is then tried afresh.
double search(const Setup& setup, std::uint64_t seed) {
  std::vector<Game> starts;
  for (std::uint64_t start = 1; start <= 248; ++start) starts.push_back(at_the_restart(setup, start));
  const auto rate = [&](const Script& presses, std::span<const Game> games) {
    const auto goals = std::ranges::count_if(games, [&](const Game& game) { return scores(game, presses); });
    return static_cast<double>(goals) / static_cast<double>(games.size());
  };

  Random random{seed};
  std::vector<std::pair<double, Script>> field(400);
  for (auto& entry : field) entry.second = any_script(random);
  for (const std::size_t tries : {3, 8, 16, 48}) {
    for (auto& [scored, presses] : field) scored = rate(presses, std::span{starts}.first(tries));
    std::ranges::stable_sort(field, std::greater{}, [](const auto& entry) { return entry.first; });
    field.resize(field.size() / 8 + 1);
    for (std::size_t kept = field.size(), at = 0; at < 2 * kept; ++at) {
      Script changed = field[at % kept].second;
      const int place = random.below(static_cast<int>(changed.size()));
      changed[place] = any_press(random);
      field.emplace_back(0, changed);
    }
  }
  return rate(field.front().second, std::span{starts}.last(200));
}

// The cage has the most to find, and one search misses much of it.
double best_routine(const Setup& setup) {
  const std::uint64_t searches = setup->match.mode.keepers ? 1 : 8;
  double best = 0;
  for (std::uint64_t seed = 1; seed <= searches; ++seed) best = std::max(best, search(setup, seed));
  return best;
}

Setup restart_in(const std::string& mode, const std::string& level, const std::optional<RestartAwarded>& award) {
  GameSetup setup = fixture(mode, "normal", level);
  setup.seats.push_back({Side::Home});
  if (!award) return std::make_shared<const GameSetup>(setup);

  Scenario scenario{.duration = 60 * ticks_per_second, .restart = award};
  const Game kick_off{std::make_shared<const GameSetup>(setup), 1};
  for (const Player& player : kick_off.match().players) {
    const double shift = player.keeper() ? 0 : award->spot.x / 2;
    scenario.players.push_back(
        {player.side, player.slot, setup.match.mode.pitch.kept_inside(player.pos + Vec2{shift, 0}, 3)});
  }
  setup.scenario = scenario;
  return std::make_shared<const GameSetup>(setup);
}

void check_both_levels(const std::string& title, const std::string& mode,
                       const std::optional<RestartAwarded>& award = {}) {
  auto other_core = std::async(std::launch::async, best_routine, restart_in(mode, "legend", award));
  const double normal = best_routine(restart_in(mode, "normal", award));
  const double legend = other_core.get();
  fmt::print("{:<44}{:5.1f}% against normal, {:.1f}% against legend\n", mode + ": " + title, 100 * normal,
             100 * legend);
  CHECK(normal <= 0.2);
  CHECK(legend <= 0.2);
}

}  // namespace

TEST_CASE("routines: none scores from over 20% of kick-offs" * long_series()) {
  for (const std::string mode : {"cage", "arcade", "classic"}) check_both_levels("kick-off", mode);
}

TEST_CASE("routines: nor of any other restart" * long_series()) {
  using enum RestartKind;
  check_both_levels("corner", "classic", RestartAwarded{Corner, Side::Home, {52.2, -33.7}});
  check_both_levels("free kick", "classic", RestartAwarded{FreeKick, Side::Home, {30, 4}});
  check_both_levels("throw-in", "classic", RestartAwarded{ThrowIn, Side::Home, {36, -34}});
  check_both_levels("goal kick", "classic", RestartAwarded{GoalKick, Side::Home, {-47, 4}});
}

}  // namespace toepoke::testing
