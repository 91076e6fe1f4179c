#include "match/referee/cards.hpp"

#include <algorithm>
#include <utility>

#include "core/assignment.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

// For a keeper's spot, which has no place in the formation's rectangle.
constexpr Vec2 in_goal{-2, 0};

Vec2 place_of(const Spot& spot) { return spot.role == Role::Keeper ? in_goal : spot.place; }

// The most forward spot is given up, and everyone shuffles as little as he can to fill the rest.
void reshape(const Player& leaver, const PerPlayer<Player*>& left) {
  PerPlayer<Spot> spots;
  spots.push_back(leaver.spot());
  for (const Player* player : left) spots.push_back(player->spot());
  std::iter_swap(std::ranges::max_element(spots, {}, [](const Spot& spot) { return place_of(spot).x; }),
                 spots.end() - 1);

  Costs costs{.workers = left.size(), .jobs = left.size()};
  for (int player = 0; player < left.size(); ++player) {
    for (int spot = 0; spot < left.size(); ++spot) {
      costs.of[player][spot] = squared(distance(place_of(left[player]->spot()), place_of(spots[spot])));
    }
  }
  const auto given = cheapest_assignment(costs);
  for (int player = 0; player < left.size(); ++player) left[player]->take_up(spots[given[player]]);
}

void send_off(Match& match, Player& player) {
  player.sent_off = player.still = true;
  PerPlayer<Player*> left;
  int on_the_pitch = 0;
  for (Player& mate : match.players) {
    if (mate.side != player.side || mate.sent_off) continue;
    ++on_the_pitch;
    if (!mate.still) left.push_back(&mate);
  }
  reshape(player, left);
  // A scenario may start with fewer, and is let be.
  if (on_the_pitch + 1 == match.setup->mode.fewest_players) match.referee.abandoned_by = player.side;
}

}  // namespace

bool is_owed_a_red(const Match& match, PlayerIndex index) {
  bool booked = match.players[index].booked;
  for (const Booking& card : match.referee.cards_owed) {
    if (card.of != match.players[index].member()) continue;
    if (card.colour == CardColour::Red || std::exchange(booked, true)) return true;
  }
  return false;
}

void show_cards(Match& match) {
  for (Booking card : match.referee.cards_owed) {
    const PlayerIndex offender = match.find(card.of);
    if (offender == nobody) match.events.push_back(card);  // he has been taken off
    if (offender == nobody || match.players[offender].sent_off) continue;
    Player& player = match.players[offender];
    card.player = offender;
    match.events.push_back(card);
    const bool second_yellow = card.colour == CardColour::Yellow && std::exchange(player.booked, true);
    if (second_yellow) match.events.push_back(Booking{card.player, CardColour::Red, CardReason::SecondYellow, card.of});
    if (second_yellow || card.colour == CardColour::Red) send_off(match, player);
  }
  match.referee.cards_owed.clear();
}

}  // namespace toepoke
