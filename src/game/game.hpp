// One running game: the match, its players' minds and its seats.
//
// It is one copyable value, random generator and all. A copy given the same pads runs on exactly as the original does.
#pragma once

#include <cstdint>
#include <memory>

#include "game/player_states.hpp"
#include "game/setup.hpp"
#include "game/statistics.hpp"

namespace toepoke {

using Pads = PerSeat<Pad>;

class Game {
 public:
  Game(std::shared_ptr<const GameSetup> setup, std::uint64_t seed);

  // A sixtieth of a second. A seat with no pad here follows the scenario's script, or else is idle.
  void tick(const Pads& pads = {}, Observer* observer = nullptr);

  // People join, leave or change sides. A seat whose side is the same keeps its player.
  void reseat(const PerSeat<SeatSetup>& seats);

  // Swaps the tunables between ticks. The new setup must have the same mode and sheet.
  void retune(std::shared_ptr<const GameSetup> setup);

  // A side as it stands: the spots that are filled, those who fill them, and then the substitutes who are left.
  [[nodiscard]] Team team_now(Side side) const;

  // Takes that back with another style, as many other spots, or its squad in another order. The setup's squads stay as
  // they were, so a substitute has a slot beyond the line-up's. A man who is about to be sent off cannot be taken off.
  void change_team(Side side, const Team& wanted);

  // Rearranges the pitch between ticks. What is moved keeps its velocity; a ball that is held or placed stays put.
  void put_player(PlayerIndex index, Vec2 place);
  void put_ball(Vec2 place);

  // The result stands. Ticks after this only play out the celebrations.
  [[nodiscard]] bool finished() const;

  [[nodiscard]] const GameSetup& setup() const { return *setup_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const TeamPlan& plan(Side side) const { return plans_[side]; }
  [[nodiscard]] const PlayerStates& states(PlayerIndex index) const { return states_[index]; }
  [[nodiscard]] const PerSeat<Seat>& seats() const { return seats_; }
  [[nodiscard]] const Statistics& statistics() const { return statistics_; }

  [[nodiscard]] Situation situation_of(PlayerIndex index, Observer* observer = nullptr) const;
  [[nodiscard]] Bench bench_of(Side side) const;

  // From 0, while a person is controlling him.
  [[nodiscard]] std::optional<int> seat_of(PlayerIndex index) const;

 private:
  void read_pads(const Pads& pads, Observer* observer);
  void call_from(const Seat& seat);
  void think(Observer* observer);
  void pass_on(PlayerIndex from, Shout shout);
  void take_stock();
  void make_plans();
  void switch_players();
  void give_seat(Seat& seat, PlayerIndex player);

  [[nodiscard]] PlayerContext context_of(PlayerIndex index, Observer* observer = nullptr);

  template <class Message>
  void tell(PlayerIndex index, const Message& message);

  std::shared_ptr<const GameSetup> setup_;
  std::uint64_t seed_;
  Match match_;
  BySide<TeamPlan> plans_;
  PerPlayer<PlayerStates> states_;
  PerPlayer<Intent> intents_;
  PerSeat<Seat> seats_;
  Statistics statistics_;
  BySide<std::array<bool, max_squad_size>> taken_off_;  // by slot
};

}  // namespace toepoke
