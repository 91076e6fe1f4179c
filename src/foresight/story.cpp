#include "foresight/story.hpp"

#include "foresight/rollout.hpp"

namespace toepoke::foresight {
namespace {

bool is_a_choice(TouchKind kind) {
  return is_a_run(kind) || is_pass(kind) || kind == TouchKind::Shot || kind == TouchKind::Clearance;
}

}  // namespace

void Story::hear(const Game& game) {
  using enum Moment::Ending;
  const Match& match = game.match();
  const Referee& referee = match.referee;
  if (match.tick < std::ssize(worths_)) {
    std::erase_if(moments_, [&](const Moment& moment) { return moment.ended_at > match.tick; });
    open_.reset();
  }
  const bool news = referee.phase_began == match.tick;
  worths_.resize(match.tick);
  worths_.push_back(referee.phase() == Phase::Goal && !news ? 0 : worth_of(game, Side::Home));

  const std::optional<Touch> touch = referee.shootout ? std::nullopt : touch_in(match.events);
  if (open_ && touch && (is_a_choice(touch->kind) || touch->kind == TouchKind::Catch)) {
    // A first-time shot's own merit is not that of the pass.
    const bool kept = match.plays_for(touch->player, open_->by.side);
    end(match, kept ? Kept : Lost, kept ? match.tick - 1 : match.tick);
  }
  if (touch && is_a_choice(touch->kind)) begin(game, *touch);
  if (open_ && news && referee.phase() == Phase::Goal)
    end(match, referee.last_goal->side == open_->by.side ? Goal : Conceded, match.tick);
  if (open_ && news && referee.set_piece)
    end(match, referee.set_piece->award.side == open_->by.side ? Kept : Lost, match.tick);
  if (!referee.game_is_on()) open_.reset();
  ball_was_ = match.ball.now().pos.xy();
}

void Story::begin(const Game& game, const Touch& touch) {
  const Match& match = game.match();
  const Player& player = match.players[touch.player];
  const Mind* const mind = game.mind_of(touch.player);
  const Tick began = std::max(match.tick - 1 - (is_a_run(touch.kind) ? 0 : player.action.age), 0);
  const Tick decided_at = mind && mind->chose_at > began - ticks_per_second ? std::max(mind->chose_at, 0) : began;
  open_ = {.player = touch.player,
           .by = player.member(),
           .kind = touch.kind,
           .decided_at = decided_at,
           .played_at = match.tick,
           .clock = match.referee.clock,
           .score = match.referee.score,
           .from = touch.ball.xy(),
           .before = worth_to(player.side, decided_at)};
  if (match.referee.phase() == Phase::Goal)
    open_->score[match.referee.last_goal->side] -= match.referee.last_goal->worth;
}

void Story::end(const Match& match, Moment::Ending ending, Tick judged_at) {
  open_->ending = ending;
  open_->ended_at = match.tick;
  open_->to = ball_was_;
  open_->after = worth_to(open_->by.side, judged_at);
  if (ending != Moment::Ending::Kept || !is_a_run(open_->kind)) moments_.push_back(*open_);
  open_.reset();
}

double Story::worth_to(Side side, Tick tick) const { return side == Side::Home ? worths_[tick] : -worths_[tick]; }

}  // namespace toepoke::foresight
