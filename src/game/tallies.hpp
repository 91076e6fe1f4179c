// What each person has done in a match. A thing is his if he had the player when it was done.
#pragma once

#include <array>
#include <optional>
#include <tuple>

#include "control/seat.hpp"
#include "match/match.hpp"

namespace toepoke {

struct Tally {
  int goals = 0;
  int assists = 0;
  int shots = 0;
  int tackles = 0;
  int saves = 0;   // shots that were going in until his player got in the way
  int passes = 0;  // next played by a team-mate
  int own_goals = 0;
  int fouls = 0;
  int woodwork = 0;
  int longest_goal = 0;  // m

  friend constexpr bool operator==(const Tally&, const Tally&) = default;
};

// Out of ten, to one decimal place. It is 6 for doing nothing in a draw.
double mark_for(const Tally& tally, Side side, std::optional<Side> winner);

// They are kept by marker, so that one stays a person's own however seats change.
class Tallies {
 public:
  struct Entry {
    PersonId id = guest;
    Tally tally;
    BySide<Tick> played;  // while the game was on
  };

  // Call it in every tick, after the referee and before any seat follows the ball.
  void count(const Match& match, const PerSeat<Seat>& seats);
  // Somebody who comes in with the marker of one who has left starts from nothing.
  void welcome(const Identity& who);

  [[nodiscard]] const Entry& operator[](const Identity& who) const { return entries_.at(who.marker); }
  [[nodiscard]] int last_scorer() const { return last_scorer_; }  // a marker, or `no_marker` for the CPU

  // All that it remembers, for the hash.
  [[nodiscard]] auto state() const { return std::tie(entries_, latest_, passer_, last_scorer_, going_in_); }

  // A side's latest touch.
  struct Toucher {
    int marker = no_marker;
    PlayerIndex player = nobody;
    TouchKind kind = TouchKind::Deflection;
  };

 private:
  void add(int marker, int Tally::* count);
  void count_touch(const Match& match, const Touch& touch, int marker);
  void count_goal(const Match& match, const Goal& goal);
  void count_shootout_kick(const Match& match, const ShootoutKick& kick);

  std::array<Entry, marker_count> entries_;
  BySide<Toucher> latest_;
  BySide<int> passer_{no_marker, no_marker};  // to the man who has it
  int last_scorer_ = no_marker;
  std::optional<Side> going_in_;  // whose shot, as of the tick before
};

}  // namespace toepoke
