#include "lab/umpire.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include <fmt/format.h>

#include "core/overloaded.hpp"

namespace toepoke::lab {
namespace {

using catalogue::Conditions;
using catalogue::Finish;

constexpr double faces_within = 5;  // m
constexpr double left_behind_by = 1;
constexpr double off_the_ground = 0.4;

std::size_t bit(Finish finish) { return static_cast<std::size_t>(finish); }

// When the list came to be that long.
std::optional<Tick> reached(const std::vector<Tick>& ticks, std::optional<int> count) {
  if (!count) return 0;
  return std::ssize(ticks) >= *count ? std::optional{ticks[*count - 1]} : std::nullopt;
}

}  // namespace

std::optional<Attempt> Umpire::watch(const Game& game) {
  const Match& match = game.match();
  const std::size_t goals_before = goals_.size() + conceded_;
  for (const Event& event : match.events) hear(event, game);
  follow_the_carrier(match);
  const Tally& tally = game.tallies()[game.seats()[0].setup.who].tally;
  tackles_.resize(tally.tackles, match.tick);
  completed_.resize(tally.passes, match.tick);

  Attempt attempt;
  bool can_earn_more = false;
  for (std::size_t star = 0; star <= challenge_->stars.size(); ++star) {
    const Conditions conditions = star == 0 ? challenge_->aim : challenge_->aim.with(challenge_->stars[star - 1]);
    const std::optional<Tick> met = met_at(conditions, game);
    const bool too_late = conditions.within && match.tick > to_ticks(*conditions.within);
    const bool spoilt = conditions.conceded && conceded_ > *conditions.conceded;
    attempt.earned.at(star) = met && (star == 0 || attempt.earned.front());
    can_earn_more |= !spoilt && (conditions.needs_the_end() || (!met && !too_late));
    if (star == 0 && !met && (spoilt || too_late)) return Attempt{.failure = failure(game)};
    if (star == 0) attempt.took = met.value_or(0);
  }
  const bool time_is_up = game.finished() || match.referee.phase() == Phase::FullTime;
  const bool ended_by_a_goal = goals_.size() + conceded_ > goals_before && !can_go_on_after_a_goal();
  const bool over = time_is_up || ended_by_a_goal || !can_earn_more || (challenge_->one_move && first_move_is_over_);
  if (!over) return std::nullopt;
  // What needs the end is not earned by stopping early.
  const bool failed = attempt.stars() == 0 || (challenge_->aim.needs_the_end() && !time_is_up);
  return failed ? Attempt{.failure = failure(game)} : attempt;
}

std::string_view Umpire::failure(const Game& game) const {
  const Phase phase = game.match().referee.phase();
  if (phase == Phase::Goal)
    return game.match().referee.last_goal->side == us_ ? "A goal, but not that way" : "They scored";
  if (challenge_->one_move && first_move_is_over_)
    return phase == Phase::Play ? "They got the ball" : "The ball went dead";
  return "Time ran out";
}

bool Umpire::can_go_on_after_a_goal() const {
  const auto goes_on = [](const Conditions& it) { return it.goals > 1 || it.needs_the_end(); };
  return goes_on(challenge_->aim) || std::ranges::any_of(challenge_->stars, goes_on);
}

std::optional<Tick> Umpire::met_at(const Conditions& conditions, const Game& game) const {
  std::vector<Tick> goals;
  for (const Move& goal : goals_) {
    const bool counts =
        goal.passes >= conditions.passes && static_cast<int>(goal.beaten.count()) >= conditions.beaten &&
        goal.from >= conditions.from.value_or(0) && goal.kicks <= conditions.kicks.value_or(goal.kicks) &&
        (!conditions.by || goal.finish[bit(*conditions.by)]);
    if (counts) goals.push_back(goal.scored_at);
  }
  Tick last = 0;
  for (const std::optional<Tick> at : {reached(goals, conditions.goals), reached(tackles_, conditions.tackles),
                                       reached(completed_, conditions.completed)}) {
    if (!at) return std::nullopt;
    last = std::max(last, *at);
  }
  const BySide<int>& score = game.match().referee.score;
  const bool holds =
      score[us_] - score[other(us_)] >= conditions.lead && conceded_ <= conditions.conceded.value_or(conceded_);
  return holds && (!conditions.within || last <= to_ticks(*conditions.within)) ? std::optional{last} : std::nullopt;
}

void Umpire::hear(const Event& event, const Game& game) {
  const Match& match = game.match();
  std::visit(Overloaded{[&](const Touch& touch) { follow_touch(touch, match); },
                        [&](const Aftertouch& /*bend*/) { move_.finish.set(bit(Finish::Bend)); },
                        [&](const Rebound& rebound) {
                          if (rebound.from == Obstacle::Wall && move_.last != nobody)
                            move_.finish.set(bit(Finish::Wall));
                        },
                        [&](const Goal& goal) {
                          move_.scored_at = match.tick;
                          if (goal.side == us_) goals_.push_back(move_);
                          conceded_ += goal.side == us_ ? 0 : 1;
                          end_move();
                        },
                        [&](const RestartAwarded& /*restart*/) {
                          if (match.tick > 1) end_move();
                        },
                        [](const auto& /*other*/) {}},
             event);
}

void Umpire::follow_touch(const Touch& touch, const Match& match) {
  using enum TouchKind;
  if (touch.kind == Deflection || touch.kind == Save) return;
  if (!match.plays_for(touch.player, us_)) {
    end_move();
    return;
  }
  const bool newcomer = std::exchange(move_.last, touch.player) != touch.player;
  if (newcomer) {
    move_.passes += move_.passed ? 1 : 0;
    move_.faced = move_.beaten = {};
  }
  move_.passed = is_pass(touch.kind);
  move_.kicks += move_.passed || touch.kind == Shot ? 1 : 0;
  move_.from = distance(touch.ball.xy(), match.goal_attacked_by(us_));
  move_.finish.set(bit(Finish::Header), touch.part == BodyPart::Head)
      .set(bit(Finish::Volley), touch.part == BodyPart::Foot && touch.ball.z > off_the_ground)
      .set(bit(Finish::Lob), touch.kind == Lob)
      .set(bit(Finish::Bend), false)
      .set(bit(Finish::FirstTime), newcomer && touch.kind == Shot);
}

// An opponent is beaten who was near and in the way, and is then behind the ball.
void Umpire::follow_the_carrier(const Match& match) {
  if (move_.last == nobody || match.carry.player != move_.last) return;
  const Vec2 ball = match.ball.now().pos.xy();
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    if (!match.plays_for(index, other(us_))) continue;
    const double ahead = (match.players[index].pos.x - ball.x) * match.attacks(us_);
    if (ahead > 0 && within(match.players[index].pos, ball, faces_within)) move_.faced.set(index);
    if (ahead < -left_behind_by && move_.faced[index]) move_.beaten.set(index);
  }
}

// Before our first touch there is no move to end.
void Umpire::end_move() {
  first_move_is_over_ |= move_.last != nobody;
  move_ = {};
}

std::string Umpire::progress() const {
  const Conditions most = std::accumulate(challenge_->stars.begin(), challenge_->stars.end(), challenge_->aim,
                                          std::mem_fn(&Conditions::with));
  std::string words;
  const auto add = [&](bool asked, std::string_view what, auto count) {
    if (asked) words += fmt::format("{}{} {}", words.empty() ? "" : "   ", what, count);
  };
  add(most.goals > 1, "Goals", goals_.size());
  add(most.passes.has_value(), "Passes", move_.passes);
  add(most.beaten.has_value(), "Beaten", move_.beaten.count());
  add(most.tackles.has_value(), "Tackles", tackles_.size());
  add(most.completed.has_value(), "Passes made", completed_.size());
  return words;
}

}  // namespace toepoke::lab
