// How a game obeys each command. A change of team is in team_changes.cpp.
#include <algorithm>
#include <utility>

#include "ball/flight.hpp"
#include "game/game.hpp"
#include "game/tunable_tables.hpp"

namespace toepoke {
namespace {

constexpr double hardest_push = 40;  // m/s

}  // namespace

void Game::apply(const Command& command) {
  std::visit([this](const auto& order) { obey(order); }, command);
}

void Game::obey(const commands::Reseat& reseat) {
  const PerSeat<SeatSetup>& seats = reseat.seats;
  PerSeat<Seat> kept;
  for (int number = 0; number < seats.size(); ++number) {
    const bool stays = number < seats_.size() && seats_[number].setup.side == seats[number].side;
    kept.push_back(seat_for(seats[number], number)).player = stays ? seats_[number].player : nobody;
  }
  for (const Seat& before : std::exchange(seats_, kept)) tell(before.player, messages::SeatChanged{});
  switch_players();
  share_out_handicaps();
}

void Game::obey(const commands::Retune& retune) {
  GameSetup setup = *setup_;
  for (const Side side : both_sides) {
    edit_tunables(setup, side, any_table, [&](std::span<Tunable> tunables) {
      for (const commands::Retune::Change& change : retune.changes) {
        const auto found = std::ranges::find(tunables, change.path, [](const Tunable& each) { return each.path; });
        if (change.side == side && found != tunables.end()) found->value = change.value;
      }
    });
  }
  change_setup(std::move(setup));
}

void Game::change_setup(GameSetup setup) {
  setup_ = std::make_shared<const GameSetup>(std::move(setup));
  match_.setup = &setup_->match;
  if (!match_.ball.pinned()) match_.ball.restart(Ball{match_.ball.now()}, match_.pitch(), match_.surface());
}

void Game::obey(const commands::PutPlayer& put) {
  const auto& [index, place, velocity] = put;
  Player& player = match_.players[index];
  player.pos = match_.pitch().kept_in_the_ground(place, match_.tuning(player).movement.body_radius);
  if (velocity) player.vel = limited(*velocity, match_.tuning(player).movement.sprint_speed);
  if (match_.carry.player == index) match_.carry = {};
  reset_outlook(match_);
  make_plans(Places::Now);
}

void Game::obey(const commands::PutBall& put) {
  if (match_.ball.pinned()) return;
  Ball ball = match_.ball.now();
  ball.pos = at_height(match_.pitch().kept_inside(put.place, match_.pitch().ball_radius), ball.pos.z);
  if (put.velocity) {
    ball.vel = at_height(limited(*put.velocity, hardest_push), 0);
    ball.spin = rolling_spin(ball.vel.xy());
  }
  match_.ball.restart(ball, match_.pitch(), match_.surface());
  match_.carry = {};
  reset_outlook(match_);
  make_plans(Places::Now);
}

void Game::obey(const commands::TakeOver& take_over) {
  Seat& seat = seats_[take_over.seat];
  const bool is_free = std::ranges::count(seats_, take_over.player, &Seat::player) == 0;
  if (is_free && match_.plays_for(take_over.player, seat.setup.side)) give_seat(seat, take_over.player);
  seat.stays_with_him = take_over.player != nobody;
}

void Game::obey(const commands::Advise& advise) {
  plans_[match_.players[advise.advice.player].side].advice = advise.advice;
}

void Game::obey(const commands::Reseed& reseed) {
  match_.random = Random{reseed.seed};
  whims_ = Random{Random{~reseed.seed}.next()};
  for (PlayerIndex index = 0; index < match_.players.size(); ++index) tell(index, messages::NewDice{});
}

}  // namespace toepoke
