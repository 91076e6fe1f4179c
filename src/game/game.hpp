// One running game: the match, its players' minds and its seats.
//
// It is one copyable value, dice and all. A copy given the same pads runs on exactly as the original does.
#pragma once

#include <cstdint>
#include <memory>

#include "game/commands.hpp"
#include "game/player_states.hpp"
#include "game/setup.hpp"
#include "game/statistics.hpp"
#include "game/tallies.hpp"

namespace toepoke {

using Pads = PerSeat<Pad>;

class Game {
 public:
  Game(std::shared_ptr<const GameSetup> setup, std::uint64_t seed);

  // A sixtieth of a second. A seat with no pad here follows the scenario's script, or else is idle.
  void tick(const Pads& pads = {}, Observer* observer = nullptr);

  // Between ticks.
  void apply(const Command& command);

  // A side as it stands: the spots that are filled, those who fill them, and then the substitutes who are left.
  [[nodiscard]] Team team_now(Side side) const;

  // The result stands. Ticks after this only play out the celebrations.
  [[nodiscard]] bool finished() const;

  [[nodiscard]] bool has_people_on(Side side) const;

  [[nodiscard]] const GameSetup& setup() const { return *setup_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const TeamPlan& plan(Side side) const { return plans_[side]; }
  [[nodiscard]] const PlayerStates& states(PlayerIndex index) const { return states_[index]; }
  [[nodiscard]] const PerSeat<Seat>& seats() const { return seats_; }
  [[nodiscard]] const Statistics& statistics() const { return statistics_; }
  [[nodiscard]] const Tallies& tallies() const { return tallies_; }

  // As a person has him, and as the CPU has.
  [[nodiscard]] Viewpoint viewpoint_of(PlayerIndex index, Observer* observer = nullptr) const;
  [[nodiscard]] Situation situation_of(PlayerIndex index, Observer* observer = nullptr) const;
  [[nodiscard]] TeamSituation team_situation_of(Side side) const;

  // Null while a person has him, or the game is not on.
  [[nodiscard]] const Mind* mind_of(PlayerIndex index) const;

  // From 0, while a person is controlling him.
  [[nodiscard]] std::optional<int> seat_of(PlayerIndex index) const;

 private:
  friend std::uint64_t hash_of(const Game& game);

  void obey(const commands::ChangeTeam& change);
  void obey(const commands::Reseat& reseat);
  void obey(const commands::Retune& retune);
  void obey(const commands::PutPlayer& put);
  void obey(const commands::PutBall& put);
  void obey(const commands::TakeOver& take_over);
  void obey(const commands::Advise& advise);
  void obey(const commands::Reseed& reseed);
  void change_setup(GameSetup setup);

  void read_pads(const Pads& pads, Observer* observer);
  void call_from(const Seat& seat);
  void think(Observer* observer);
  void warn_the_receiver(const Action& action);
  void pass_on(PlayerIndex from, Shout shout);
  void take_stock(Observer* observer = nullptr);
  void make_substitutions();
  enum class Places : std::uint8_t { IfDue, Now };
  void make_plans(Places places, Observer* observer = nullptr);
  void clear_mind(PlayerIndex index);
  Seat seat_for(SeatSetup setup, int number);
  void switch_players();
  void share_out_handicaps();
  void give_seat(Seat& seat, PlayerIndex player);

  [[nodiscard]] PlayerContext context_of(PlayerIndex index, Observer* observer = nullptr);

  template <class Message>
  void tell(PlayerIndex index, const Message& message) {
    if (index == nobody) return;
    PlayerContext context = context_of(index);
    states_[index].receive(message, context);
  }

  std::shared_ptr<const GameSetup> setup_;
  std::uint64_t seed_;
  Match match_;
  Random whims_;  // for choices. The match's own dice are for how they turn out, and a mind never sees them
  BySide<TeamPlan> plans_;
  PerPlayer<PlayerStates> states_;
  PerPlayer<Intent> intents_;
  PerSeat<Seat> seats_;
  Statistics statistics_;
  Tallies tallies_;
  FixedVector<Substitution, 2 * max_squad_size> substitutions_;
  int substitutions_announced_ = 0;  // one in each tick
};

}  // namespace toepoke
