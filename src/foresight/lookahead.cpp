#include "foresight/lookahead.hpp"

#include <algorithm>

#include "core/scalar.hpp"
#include "foresight/features.hpp"
#include "match/touches/strike.hpp"

namespace toepoke::foresight {
namespace {

constexpr double long_run = 0.22;     // of the pitch's length
constexpr Tick scans_for = 8;         // beyond the lead, for a decision
constexpr Tick judges_a_shot_in = 5;  // by when it has been blocked or has not

// From the tick alone, so that they can tell nothing of the match's own.
std::uint64_t dice_for(Tick tick, int attempt) {
  return Random{(static_cast<std::uint64_t>(tick) << 16U) + attempt}.next();
}

// A side with a person in it passes when he asks, and not when it knows better.
std::optional<Side> side_to_advise(const Game& game) {
  const Match& match = game.match();
  if (!match.referee.game_is_on() || match.referee.shootout || match.outlook.first == nobody) return std::nullopt;
  const PlayerIndex player = match.taker() != nobody ? match.taker() : match.outlook.first;
  const Side side = match.players[player].side;
  const AiTuning& tuning = game.setup().ai[side];
  const Tick decides_in = match.outlook.time_to_ball[player].sprinting - tuning.carrier.plans_within.ticks();
  const bool soon = match.taker() != nobody || decides_in <= tuning.foresight.lead.ticks() + scans_for;
  return tuning.foresight.ticks >= 1 && soon && !game.has_people_on(side) ? std::optional{side} : std::nullopt;
}

// A shot is judged in flight. Whether this one went in says much less than how well it was struck.
bool has_seen_enough(const Match& match, Tick began, const ForesightTuning& tuning) {
  if (!match.referee.game_is_on() || (match.referee.set_piece && match.referee.phase_began > began)) return true;
  if (!shot_is_flying(match) || match.last_touch.tick <= began) return match.tick - began >= tuning.horizon.ticks();
  const bool still_bending = match.last_touch.curl != 0 && aftertouch_player(match) != nobody;
  return match.tick - match.last_touch.tick >= judges_a_shot_in && !still_bending;
}

// From 0 to 1: the ball is still his, or his shot, and he has come a long way with it.
double own_work(const Match& match, PlayerIndex player, Vec2 ran_from) {
  if (match.last_play.player != player || is_pass(match.last_play.kind)) return 0;
  return squared(ramp(distance(match.players[player].pos, ran_from), 0, long_run * match.pitch().length));
}

}  // namespace

std::optional<commands::Advise> Lookahead::advice_for(const Game& game) {
  const Tick now = game.match().tick;
  if (!study_ || now < study_->due) return std::nullopt;
  const ForesightTuning& tuning = game.setup().ai[study_->side].foresight;
  std::erase_if(study_->lines, [](const Line& line) { return line.worth.samples == 0; });
  std::optional<commands::Advise> advice;
  if (!study_->lines.empty()) {
    const auto appeal = [&](const Line& line) { return line.worth.value() + tuning.trust * line.score; };
    advice = {std::ranges::max_element(study_->lines, {}, appeal)->advice};
    advice->advice.from = now;
  }
  study_.reset();
  return advice;
}

Tick Lookahead::think(const Game& game) {
  const Match& match = game.match();
  if (match.last_play.player != runner_) ran_from_ = match.ball.now().pos.xy();
  runner_ = match.last_play.player;
  Tick spent = 0;
  if (!study_ && game.match().tick >= rests_until_) {
    if (const std::optional<Side> side = side_to_advise(game)) spent = find_a_decision(game, *side);
  }
  if (!study_) return spent;
  const ForesightTuning& tuning = game.setup().ai[study_->side].foresight;
  for (; spent < static_cast<Tick>(tuning.ticks); ++spent) play_on(tuning);
  return spent;
}

Tick Lookahead::find_a_decision(const Game& game, Side side) {
  const ForesightTuning& tuning = game.setup().ai[side].foresight;
  const Tick now = game.match().tick;
  const Tick due = now + tuning.lead.ticks();
  Game ahead = imagine(game, dice_for(now, 0));
  while (ahead.match().tick < due) play_a_tick(ahead);
  const Match& match = ahead.match();
  const PlayerIndex player = match.plays_for(match.taker(), side) ? match.taker() : match.outlook.designated[side];
  std::optional<Choice> choice = next_choice(ahead, player, scans_for);
  if (!choice) {
    rests_until_ = now + scans_for;
    return due - now + scans_for;
  }
  const Tick spent = choice->before.match().tick + 1 - now;
  const Vec2 ran_from = runner_ == player ? ran_from_ : choice->before.match().ball.now().pos.xy();
  study_.emplace(std::move(*choice), side, ran_from, due);
  study_->lines = lines_for(study_->choice, tuning);
  return spent;
}

// His best options; and going alone, which his weights would give up long before it paid.
std::vector<Lookahead::Line> Lookahead::lines_for(const Choice& choice, const ForesightTuning& tuning) {
  const Tick now = choice.before.match().tick;
  std::vector<Line> lines;
  for (const Candidate& option : choice.shortlist(static_cast<int>(tuning.options))) {
    lines.push_back({choice.advice_to_take(option), option.score});
    lines.back().advice.least_score = option.score - tuning.doubt;
  }
  const auto run = std::ranges::find(choice.options, "dribble", &Candidate::name);
  if (run != choice.options.end() && tuning.flair > 0)
    lines.push_back(
        {{.player = choice.player, .from = now, .until = now + tuning.horizon.ticks(), .alone = true}, run->score});
  return lines;
}

// Each option gets as many ticks as the next, so a shot gets more tries than a pass.
void Lookahead::play_on(const ForesightTuning& tuning) {
  auto& [choice, side, ran_from, due, lines, playing, rollout] = *study_;
  if (!rollout) {
    playing = std::ranges::min_element(lines, {}, &Line::spent) - lines.begin();
    rollout = imagine(choice.before, dice_for(due, 1 + lines[playing].worth.samples));
    rollout->apply(commands::Advise{lines[playing].advice});
  }
  play_a_tick(*rollout);
  ++lines[playing].spent;
  const Match& match = rollout->match();
  if (!has_seen_enough(match, choice.before.match().tick, tuning)) return;
  const double worth = worth_of(*rollout, side);
  lines[playing].worth.add(worth + at_least(worth, 0) * tuning.flair * own_work(match, choice.player, ran_from));
  rollout.reset();
}

}  // namespace toepoke::foresight
