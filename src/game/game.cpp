#include "game/game.hpp"

#include <algorithm>
#include <utility>

#include "ai/strategies.hpp"
#include "ai/team/box.hpp"
#include "control/buttons.hpp"
#include "control/switching.hpp"
#include "match/bodies/jostle.hpp"
#include "match/clips/actions.hpp"
#include "match/referee/permitted.hpp"
#include "match/touches/strike.hpp"
#include "match/touches/touch.hpp"

namespace toepoke {
namespace {

constexpr Intent idle;

int people_on(const PerSeat<SeatSetup>& seats, Side side) {
  return static_cast<int>(std::ranges::count(seats, side, &SeatSetup::side));
}

// With no team-mates, a side that is left to the CPU has as many as the other.
int players_for(const GameSetup& setup, Side side) {
  const Mode& mode = setup.match.mode;
  if (!setup.match.party.no_team_mates) return mode.team_size;
  const int people = people_on(setup.seats, people_on(setup.seats, side) > 0 ? side : other(side));
  return std::clamp(people, 1, mode.room_on_a_side()) + (mode.keepers ? 1 : 0);
}

void field_both_teams(Match& match, const GameSetup& setup) {
  for (const Side side : both_sides) {
    for (int slot = 0; slot < players_for(setup, side); ++slot) match.add_player(side, slot);
  }
  begin_with(match, setup.match.party.shootout_only ? phases::State{phases::Shootout{}} : phases::KickOff{Side::Home});
}

Pad scripted_pad(const GameSetup& setup, int seat, Tick now) {
  Pad pad;
  if (!setup.scenario) return pad;
  for (const ScriptedPad& entry : setup.scenario->pads) {
    if (entry.seat == seat && entry.tick <= now) pad = entry.pad;
  }
  return pad;
}

}  // namespace

Game::Game(std::shared_ptr<const GameSetup> setup, std::uint64_t seed)
    : setup_{std::move(setup)},
      seed_{seed},
      match_{.setup = &setup_->match, .random = Random{seed}},
      whims_{Random{~seed}.next()} {
  for (const SeatSetup& seat : setup_->seats) seats_.push_back(seat_for(seat, seats_.size()));
  if (setup_->scenario) {
    stage(match_, *setup_->scenario);
    for (PlayerIndex index = 0; index < match_.players.size(); ++index) {
      if (const auto seat = setup_->scenario->players[index].seat) seats_[*seat].player = index;
    }
  } else {
    field_both_teams(match_, *setup_);
  }
  states_ = PerPlayer<PlayerStates>{match_.players.size()};
  intents_ = PerPlayer<Intent>{match_.players.size()};
  take_stock();
}

void Game::tick(const Pads& pads, Observer* observer) {
  const auto finish = [observer](Step step) {
    if (observer) observer->finished(step);
  };
  read_pads(pads, observer);
  finish(Step::Pads);
  think(observer);
  finish(Step::Minds);

  ++match_.tick;
  match_.events.clear();
  if (substitutions_announced_ < substitutions_.size())
    match_.events.push_back(substitutions_[substitutions_announced_++]);
  for (PlayerIndex index = 0; index < match_.players.size(); ++index) act(match_, index, intents_[index]);
  finish(Step::Actions);
  move_bodies(match_);
  finish(Step::Bodies);
  if (const PlayerIndex kicker = aftertouch_player(match_); kicker != nobody) {
    apply_aftertouch(match_, intents_[kicker].aftertouch);
  }
  move_ball(match_);
  finish(Step::Ball);
  run_referee(match_);
  finish(Step::Referee);

  tallies_.count(match_, seats_);
  take_stock(observer);
  statistics_.count(match_);
  finish(Step::TakingStock);
}

void Game::read_pads(const Pads& pads, Observer* observer) {
  for (int number = 0; number < seats_.size(); ++number) {
    Seat& seat = seats_[number];
    if (seat.player == nobody) continue;
    const Side side = seat.setup.side;
    const Pad pad = number < pads.size() ? pads[number] : scripted_pad(*setup_, number, match_.tick);
    read_pad(seat, pad, viewpoint_of(seat.player, observer), setup_->control[side]);
    if (seat.presses.calling) call_from(seat);
    // There is no dodging with a dead ball, so that button calls the next routine.
    const bool calls_a_routine = seat.presses.dodge_at == match_.tick && seat.player == match_.referee.taker();
    if (calls_a_routine) plans_[side].routine = routine_after(plans_[side].routine);
  }
}

void Game::call_from(const Seat& seat) {
  const Side side = seat.setup.side;
  if (!match_.outlook.control[other(side)]) {
    warn_the_receiver(match_.players[seat.player].action);
    pass_on(seat.player, Shout::PassToMe);
  } else {
    tell(match_.keeper_of(side), messages::KeeperOut{});
  }
}

// Flattened, because making each context through a call costs as much as some of the thinking.
[[gnu::flatten]] void Game::think(Observer* observer) {
  PerPlayer<Shout> shouts;
  for (PlayerIndex index = 0; index < match_.players.size(); ++index) {
    PlayerContext context = context_of(index, observer);
    context.intent = idle;
    if (!context.now.me().still) states_[index].execute(context);
    strike_out_the_forbidden(match_, index, context.intent);
    shouts.push_back(context.shout);
  }
  // Heard only once everyone has thought, so that the order of the list favours nobody.
  for (PlayerIndex index = 0; index < match_.players.size(); ++index) {
    if (match_.players[index].action.is<Kick>()) warn_the_receiver(match_.players[index].action);
    if (shouts[index] != Shout::None) pass_on(index, shouts[index]);
  }

  // The seat may have moved on to the receiver, but its stick still speaks for the kicker.
  for (const Seat& seat : seats_) {
    if (const auto stick = aftertouch_stick(seat)) intents_[seat.steering.kicker].aftertouch = *stick;
  }
}

void Game::warn_the_receiver(const Action& action) {
  const Kick* kick = action.winding_up() ? std::get_if<Kick>(&action.play) : nullptr;
  if (kick) tell(kick->receiver, messages::PassComing{kick->rebound_to.value_or(kick->target.xy())});
}

void Game::pass_on(PlayerIndex from, Shout shout) {
  const Player& player = match_.players[from];
  if (shout == Shout::PassToMe) tell(match_.outlook.designated[player.side], messages::PassToMe{from});
  if (shout == Shout::LeaveIt) tell(plans_[player.side].chaser, messages::LeaveIt{});
}

// Brings everything that is worked out from the match up to date with it, ready for the trace and the next tick.
void Game::take_stock(Observer* observer) {
  const bool whistle = match_.referee.phase_began == match_.tick;
  const bool cut = match_.tick == 0 || (whistle && match_.referee.begins_with_a_cut());
  if (whistle && match_.referee.set_piece) {
    make_substitutions();
    const SetPiece& restart = *match_.referee.set_piece;
    plans_[restart.award.side].routine = match_.players[restart.taker].orders.routine.value_or(any_routine(whims_));
  }
  if (cut) {
    reset_outlook(match_);
  } else {
    update_outlook(match_);
  }
  make_plans(whistle ? Places::Now : Places::IfDue, observer);
  if (whistle) {
    for (PlayerIndex index = 0; index < match_.players.size(); ++index) tell(index, messages::Whistle{});
  }
  if (match_.referee.game_is_on()) switch_players();
}

void Game::make_plans(Places places, Observer* observer) {
  People people;
  for (const Seat& seat : seats_) {
    if (seat.player != nobody) people.set(seat.player);
  }
  for (const Side side : both_sides) {
    update_plan(plans_[side], team_situation_of(side), people);
    update_intention(plans_[side], team_situation_of(side), whims_, observer);
    const bool due = match_.tick % setup_->ai[side].shape.every.ticks() == 0;
    if (due || places == Places::Now) update_places(plans_[side], team_situation_of(side));
  }
}

void Game::clear_mind(PlayerIndex index) {
  states_[index] = {};
  tell(index, messages::Whistle{});
}

void Game::switch_players() {
  for (int number = 0; number < seats_.size(); ++number) {
    const Side side = seats_[number].setup.side;
    const PlayerIndex wanted = player_for(number, seats_, match_, plans_[side], setup_->control[side].switching);
    if (wanted != seats_[number].player) give_seat(seats_[number], wanted);
  }
  if (!seats_.empty()) share_out_handicaps();
}

// A person's CPU team-mates carry some too, or he could leave the work to them.
void Game::share_out_handicaps() {
  BySide<Mean> of_the_side;
  for (const Seat& seat : seats_) of_the_side[seat.setup.side].add(seat.setup.handicap);
  for (Player& player : match_.players) player.handicap = of_the_side[player.side].value();
  for (const Seat& seat : seats_) {
    if (seat.player != nobody) match_.players[seat.player].handicap = seat.setup.handicap;
  }
}

Seat Game::seat_for(SeatSetup setup, int number) {
  if (setup.who.marker == no_marker) setup.who.marker = number;
  tallies_.welcome(setup.who);
  return {.setup = std::move(setup)};
}

void Game::give_seat(Seat& seat, PlayerIndex player) {
  const PlayerIndex before = seat.player;
  seat.player = player;
  seat.stays_with_him = false;
  seat.switched_at = match_.tick;
  for (const PlayerIndex index : {before, player}) tell(index, messages::SeatChanged{});
}

bool Game::finished() const {
  if (setup_->scenario) return match_.tick >= setup_->scenario->duration;
  const Referee& referee = match_.referee;
  return referee.phase() == Phase::FullTime &&
         match_.tick - referee.phase_began >= setup_->match.tuning.full_time_pause.ticks();
}

bool Game::has_people_on(Side side) const {
  return std::ranges::any_of(seats_, [side](const Seat& seat) { return seat.setup.side == side; });
}

const Mind* Game::mind_of(PlayerIndex index) const {
  const states::State& state = states_[index].current();
  if (const auto* in_game = std::get_if<states::InGame>(&state)) return &in_game->mind;
  if (const auto* set_piece = std::get_if<states::SetPiece>(&state)) return &set_piece->mind;
  return nullptr;
}

std::optional<int> Game::seat_of(PlayerIndex index) const {
  if (!states_[index].is<states::UserControlled>()) return std::nullopt;
  return static_cast<int>(std::ranges::find(seats_, index, &Seat::player) - seats_.begin());
}

Viewpoint Game::viewpoint_of(PlayerIndex index, Observer* observer) const {
  const Side side = match_.players[index].side;
  return {match_, index, plans_[side], setup_->peoples_skills[side], observer};
}

Situation Game::situation_of(PlayerIndex index, Observer* observer) const {
  const Side side = match_.players[index].side;
  return {{match_, index, plans_[side], setup_->cpu_skills[side], observer},
          plans_[side],
          setup_->ai[side],
          setup_->level[side]};
}

TeamSituation Game::team_situation_of(Side side) const {
  return {match_, side, setup_->ai[side], setup_->level[side], setup_->cpu_skills[side]};
}

PlayerContext Game::context_of(PlayerIndex index, Observer* observer) {
  const Seat* seat = std::ranges::find(seats_, index, &Seat::player);
  return {.now = situation_of(index, observer),
          .seat = seat == seats_.end() ? nullptr : seat,
          .control = setup_->control[match_.players[index].side],
          .peoples_skills = setup_->peoples_skills[match_.players[index].side],
          .random = whims_,
          .intent = intents_[index]};
}

}  // namespace toepoke
