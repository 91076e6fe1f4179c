#include "lab/moves.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace toepoke::lab {
namespace {

constexpr double full_length = 105;  // m, for which the distances below are given

int nearer_their_goal(const Match& match, Side side, Vec2 ball) {
  const Vec2 goal = match.goal_attacked_by(side);
  return static_cast<int>(std::ranges::count_if(match.players, [&](const Player& man) {
    return man.side != side && !man.keeper() && !man.sent_off && within(man.pos, goal, distance(ball, goal));
  }));
}

bool is_a_set_piece(std::optional<RestartKind> kind) {
  using enum RestartKind;
  return kind == Corner || kind == FreeKick || kind == IndirectFreeKick || kind == Penalty;
}

}  // namespace

bool has_just_crossed(const Match& match) {
  const PastTouch& touch = match.last_touch;
  return touch.tick == match.tick && touch.kind == TouchKind::Lob && !match.referee.just_taken &&
         std::abs(match.ball.now().pos.y) > match.pitch().width / 6 &&
         match.pitch().in_area(touch.target, match.attacks(touch.by.side));
}

void Moves::hear(const Match& match) {
  if (match.referee.shootout) return;
  for (const Event& event : match.events) {
    if (const auto* touch = std::get_if<Touch>(&event)) hear_touch(match, *touch);
    if (const auto* goal = std::get_if<Goal>(&event)) hear_goal(match, *goal);
    if (const auto* restart = std::get_if<RestartAwarded>(&event)) due_ = restart->kind;
  }
}

void Moves::hear_touch(const Match& match, const Touch& touch) {
  const Side side = match.players[touch.player].side;
  const bool glances = touch.kind == TouchKind::Deflection || touch.kind == TouchKind::Save;
  if (side != side_ && glances && !due_) return;
  if (side != side_ || due_) {
    const bool from_the_keeper = !due_ && !move_.empty() && match.players[move_.back().player].keeper();
    keeper_lost_it_ = from_the_keeper ? move_.back().tick : long_ago;
    began_with_ = std::exchange(due_, std::nullopt);
    side_ = side;
    move_.clear();
  }
  const Vec2 ball = touch.ball.xy();
  move_.push_back(
      {match.tick, touch.player, touch.kind, ball * match.attacks(side), nearer_their_goal(match, side, ball)});
  if (touch.kind == TouchKind::Shot)
    attempts_.push_back({match.tick, side, move_.back().place, how_made(match.pitch())});
}

void Moves::hear_goal(const Match& match, const Goal& goal) {
  if (goal.own) return;
  const auto his = std::ranges::find(move_.rbegin(), move_.rend(), goal.scorer, &Link::player);
  if (his == move_.rend() || his->kind != TouchKind::Shot)
    attempts_.push_back({match.tick, goal.side, his == move_.rend() ? match.pitch().goal(1) : his->place});
  attempts_.back().scored = true;
}

// The first of these that fits.
MadeBy Moves::how_made(const Pitch& pitch) const {
  const Link& shot = move_.back();
  const double scale = pitch.length / full_length;
  const auto within_seconds = [&](Tick tick, double seconds) { return shot.tick - tick < to_ticks(seconds); };
  if (is_a_set_piece(began_with_) && within_seconds(move_.front().tick, 4)) return MadeBy::SetPiece;

  int passes = 0;
  std::size_t got_it = 0;
  for (std::size_t at = 0; at + 1 < move_.size(); ++at) {
    const Link& link = move_[at];
    if (link.kind == TouchKind::Shot && within_seconds(link.tick, 3)) return MadeBy::Rebound;
    if ((!is_pass(link.kind) && link.kind != TouchKind::Clearance) || move_[at + 1].player == link.player) continue;
    ++passes;
    got_it = at + 1;
  }
  if (passes <= 1 && within_seconds(keeper_lost_it_, 4)) return MadeBy::Other;
  const Link& first = move_[got_it];
  const bool ran_with_it = !within(first.place, shot.place, 20 * scale);
  if (passes == 0) return ran_with_it ? MadeBy::SoloRun : MadeBy::Other;

  const Link& assist = move_[got_it - 1];
  const Vec2 from = assist.place;
  const Vec2 to = first.place;
  const double from_the_line = pitch.length / 2 - from.x;
  const bool wide =
      std::abs(from.y) > pitch.width / 6 && std::abs(to.y) < std::abs(from.y) - 4 && from_the_line < 30 * scale;
  const bool cut_back = from_the_line < 16 * scale && to.x < from.x + 1;
  if (wide && (assist.kind == TouchKind::Lob || cut_back)) return MadeBy::Cross;
  if (to.x - from.x > 6 * scale && first.to_beat < std::min(2, assist.to_beat)) return MadeBy::InBehind;
  return ran_with_it ? MadeBy::SoloRun : MadeBy::Pass;
}

}  // namespace toepoke::lab
