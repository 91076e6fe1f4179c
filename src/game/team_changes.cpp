// Changes of formation, style and line-up while a game is running.
#include <algorithm>
#include <utility>

#include "ai/team/bench.hpp"
#include "game/game.hpp"
#include "match/clips/playback.hpp"
#include "match/referee/cards.hpp"

namespace toepoke {
namespace {

Member member_for(const Footballer& wanted, const Match& match, Side side) {
  const std::vector<Footballer>& squad = match.setup->teams[side].squad;
  return {side, static_cast<int>(std::ranges::find(squad, wanted.id, &Footballer::id) - squad.begin())};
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
std::vector<PlayerIndex> places_for(const Match& match, Side side, const Team& team) {
  std::vector<PlayerIndex> free = still_playing(match, side);
  std::vector<PlayerIndex> places(team.formation.size(), nobody);
  for (std::size_t spot = 0; spot < places.size(); ++spot) {
    const bool in_goal = team.formation[spot].role == Role::Keeper;
    const PlayerIndex index = in_goal ? match.keeper_of(side) : match.find(member_for(team.squad[spot], match, side));
    if (std::erase(free, index) > 0) places[spot] = index;
  }
  auto next = free.begin();
  for (PlayerIndex& index : places) {
    if (index == nobody) index = *next++;
  }
  return places;
}

// Taking a man off cannot save his side from his red card, so he keeps the place of whoever was to come on.
Team with_the_sent_off_kept_on(const Match& match, Side side, Team team) {
  const auto bench = team.squad.begin() + std::ssize(team.formation);
  for (const PlayerIndex index : still_playing(match, side)) {
    if (!is_owed_a_red(match, index)) continue;
    const FootballerId id = match.setup->footballer(match.players[index].member()).id;
    const auto leaver = std::ranges::find(bench, team.squad.end(), id, &Footballer::id);
    for (std::size_t spot = 0; spot < team.formation.size() && leaver != team.squad.end(); ++spot) {
      const bool is_new = match.find(member_for(team.squad[spot], match, side)) == nobody;
      if (!is_new || (team.formation[spot].role == Role::Keeper) != match.players[index].keeper()) continue;
      std::swap(*leaver, team.squad[spot]);
      break;
    }
  }
  return team;
}

// He brings his own legs and record, and nothing of the other man's but where he stood.
void put_in_place(Match& match, PlayerIndex index, Member member, const Match& before) {
  const Player& leaver = before.players[index];
  const PlayerIndex was = before.find(member);
  Player& player = match.players[index];
  player = {.side = member.side,
            .slot = member.slot,
            .ratings = match.setup->footballer(member).ratings,
            .trait = match.setup->footballer(member).trait,
            .still = leaver.still,
            .booked = was != nobody && before.players[was].booked,
            .pos = leaver.pos,
            .facing = leaver.facing,
            .aim = leaver.facing,
            .stamina = was == nobody ? 1 : before.players[was].stamina,
            .fatigue = was == nobody ? match.setup->footballer(member).tiredness : before.players[was].fatigue};
  play_clip(match, player, ClipUse::Stand);
  if (match.carry.player == index) match.carry = {};
  Referee& referee = match.referee;
  if (index < referee.offside.size()) referee.offside[index].reset();
  if (referee.just_taken && referee.just_taken->taker == index) referee.just_taken->taker = nobody;
}

}  // namespace

Team Game::team_now(Side side) const {
  Team team = setup_->match.teams[side];
  const std::vector<Footballer> squad = std::exchange(team.squad, {});
  team.formation.clear();
  for (const PlayerIndex index : still_playing(match_, side)) {
    const Player& player = match_.players[index];
    team.formation.push_back(player.spot());
    team.squad.push_back(squad[player.slot]);
  }
  for (Member member{side}; member.slot < std::ssize(squad); ++member.slot) {
    const bool taken_off = std::ranges::count(substitutions_, member, &Substitution::off) > 0;
    if (match_.find(member) == nobody && !taken_off) team.squad.push_back(squad[member.slot]);
  }
  return team;
}

// A side with a person on it is his to manage.
void Game::make_substitutions() {
  for (const Side side : both_sides) {
    if (has_people_on(side)) continue;
    const auto change = pick_substitution(team_situation_of(side), {substitutions_.begin(), substitutions_.end()});
    if (!change) continue;
    const Match before = match_;
    const PlayerIndex index = before.find(change->off);
    put_in_place(match_, index, change->on, before);
    match_.players[index].take_up(before.players[index].spot());
    substitutions_.push_back(*change);
  }
}

void Game::obey(const commands::ChangeTeam& change) {
  const Side side = change.side;
  const Match before = match_;
  const Team team = with_the_sent_off_kept_on(before, side, change.team);
  const std::vector<PlayerIndex> places = places_for(before, side, team);
  std::vector<Member> newcomers;
  for (std::size_t spot = 0; spot < places.size(); ++spot) {
    const PlayerIndex index = places[spot];
    const Member member = member_for(team.squad[spot], before, side);
    if (before.find(member) == nobody) newcomers.push_back(member);
    if (member != before.players[index].member()) put_in_place(match_, index, member, before);
    match_.players[index].take_up(team.formation[spot]);
  }
  auto newcomer = newcomers.begin();
  for (const PlayerIndex index : places) {
    const Member was = before.players[index].member();
    if (match_.find(was) == nobody) substitutions_.push_back({was, *newcomer++});
    if (match_.players[index].member() != was) clear_mind(index);
  }
  GameSetup changed = *setup_;
  changed.match.teams[side].style = team.style;
  changed.match.teams[side].formation_id = team.formation_id;
  change_setup(std::move(changed));
}

}  // namespace toepoke
