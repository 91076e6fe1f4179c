// Changes of formation, style and line-up while a game is running.
#include <algorithm>

#include "game/game.hpp"
#include "match/referee/cards.hpp"

namespace toepoke {
namespace {

int slot_of(const Footballer& wanted, const Team& team) {
  return static_cast<int>(std::ranges::find(team.squad, wanted.number, &Footballer::number) - team.squad.begin());
}

// The keeper first.
std::vector<PlayerIndex> still_playing(const Match& match, Side side) {
  std::vector<PlayerIndex> players;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    if (match.plays_for(index, side) && !match.players[index].sent_off) players.push_back(index);
  }
  std::ranges::stable_partition(players, [&](PlayerIndex index) { return match.players[index].keeper(); });
  return players;
}

// Whoever stays on stays where he stands, and a substitute starts where the man he replaces was. The keeper's place is
// always the keeper's, because he may have the ball in his hands.
std::vector<PlayerIndex> bodies_for(const Match& match, Side side, const Team& team) {
  std::vector<PlayerIndex> free = still_playing(match, side);
  std::vector<PlayerIndex> bodies(team.formation.size(), nobody);
  for (std::size_t spot = 0; spot < bodies.size(); ++spot) {
    const bool in_goal = team.formation[spot].role == Role::Keeper;
    const PlayerIndex body =
        in_goal ? match.keeper_of(side) : match.find(side, slot_of(team.squad[spot], match.setup->teams[side]));
    if (std::erase(free, body) > 0) bodies[spot] = body;
  }
  auto next = free.begin();
  for (PlayerIndex& body : bodies) {
    if (body == nobody) body = *next++;
  }
  return bodies;
}

// Taking a man off cannot save his side from his red card, so he keeps the place of whoever was to come on.
Team with_the_sent_off_kept_on(const Match& match, Side side, Team team) {
  const Team& whole = match.setup->teams[side];
  const auto bench = team.squad.begin() + std::ssize(team.formation);
  for (const PlayerIndex index : still_playing(match, side)) {
    if (!is_owed_a_red(match, index)) continue;
    const int number = whole.squad[match.players[index].slot].number;
    const auto leaver = std::ranges::find(bench, team.squad.end(), number, &Footballer::number);
    const auto newcomer = std::ranges::find(team.squad.begin(), bench, nobody, [&](const Footballer& footballer) {
      return match.find(side, slot_of(footballer, whole));
    });
    if (leaver != team.squad.end() && newcomer != bench) std::iter_swap(leaver, newcomer);
  }
  return team;
}

// A card that is still owed follows the offender, to another place on the pitch or to the bench.
void readdress_cards(Match& match, const Match& before) {
  for (Booking& card : match.referee.cards_owed) {
    if (card.replaced_slot) continue;
    const Player& offender = before.players[card.player];
    if (const PlayerIndex now = match.find(offender.side, offender.slot); now != nobody) {
      card.player = now;
    } else {
      card.replaced_slot = offender.slot;
    }
  }
}

}  // namespace

Team Game::team_now(Side side) const {
  const Team& whole = setup_->match.teams[side];
  Team team = whole;
  team.formation.clear();
  team.squad.clear();
  for (const PlayerIndex index : still_playing(match_, side)) {
    const Player& player = match_.players[index];
    team.formation.push_back({player.role, player.place});
    team.squad.push_back(whole.squad[player.slot]);
  }
  for (int slot = 0; slot < std::ssize(whole.squad); ++slot) {
    if (match_.find(side, slot) == nobody && !taken_off_[side][slot]) team.squad.push_back(whole.squad[slot]);
  }
  return team;
}

void Game::change_team(Side side, const Team& wanted) {
  const Match before = match_;
  const Team team = with_the_sent_off_kept_on(before, side, wanted);
  const std::vector<PlayerIndex> bodies = bodies_for(before, side, team);
  for (std::size_t spot = 0; spot < bodies.size(); ++spot) {
    Player& player = match_.players[bodies[spot]];
    player.slot = slot_of(team.squad[spot], setup_->match.teams[side]);
    const PlayerIndex was = before.find(side, player.slot);
    const Player himself = was == nobody ? Player{} : before.players[was];
    player.role = team.formation[spot].role;
    player.place = team.formation[spot].place;
    player.ratings = team.squad[spot].ratings;
    player.stamina = himself.stamina;
    player.booked = himself.booked;
  }
  for (const Player& player : before.players) {
    if (player.side == side && match_.find(side, player.slot) == nobody) taken_off_[side][player.slot] = true;
  }
  readdress_cards(match_, before);
  auto changed = std::make_shared<GameSetup>(*setup_);
  changed->match.teams[side].style = team.style;
  changed->match.teams[side].formation_id = team.formation_id;
  retune(std::move(changed));
}

}  // namespace toepoke
