#include "lab/review.hpp"

#include <algorithm>
#include <functional>

#include "core/scalar.hpp"
#include "foresight/outcome.hpp"
#include "foresight/value_model.hpp"
#include "match/touches/strike.hpp"

namespace toepoke::lab {
namespace {

using namespace foresight;

constexpr int turning_points = 3;
constexpr int tries = 24;
constexpr int options_tried = 6;
constexpr Tick judged_after = 2 * ticks_per_second;
constexpr Tick run_up = 3 * ticks_per_second;
constexpr Tick one_move = 6 * ticks_per_second;
constexpr double clearly_better = 0.04;  // goals
constexpr int smoothed_over = 4;         // s either way

// With other dice, and the pads as they were.
Game again(Game game, const MatchLog& log, std::uint64_t dice, const std::function<bool(const Match&)>& is_over) {
  game.apply(commands::Reseed{dice});
  while (game.match().referee.game_is_on() && !is_over(game.match())) game.tick(log.pads_at(game.match().tick + 1));
  return game;
}

double chance_of_scoring(const Game& about_to_shoot, Side side, const MatchLog& log) {
  const Tick struck = about_to_shoot.match().tick + 1;
  const auto is_over = [&](const Match& match) {
    return match.last_play.tick > struck || match.referee.phase_began > struck ||
           match.tick > struck + 2 * judged_after;
  };
  Mean goals;
  for (int dice = 0; dice < tries; ++dice) {
    const Game after = again(about_to_shoot, log, 1000U * struck + dice, is_over);
    goals.add(after.match().referee.score[side] - about_to_shoot.match().referee.score[side]);
  }
  return goals.value();
}

bool is_about_to_shoot(const Match& match) {
  return !match.referee.shootout && std::ranges::any_of(match.players, [](const Player& player) {
    const Kick* const kick = std::get_if<Kick>(&player.action.play);
    return kick && kick->kind == TouchKind::Shot && player.action.awaits_touch();
  });
}

PlayerIndex receiver_of(const Candidate& option, const Choice& choice) {
  Game game = choice.taking(option, 0);
  play_a_tick(game);
  const Mind* const mind = game.mind_of(choice.player);
  const Kick* const kick = mind ? std::get_if<Kick>(&mind->choice.play) : nullptr;
  return kick ? kick->receiver : nobody;
}

std::vector<double> smoothed(const std::vector<Mean>& seconds) {
  std::vector<double> smooth;
  for (int second = 0; second < std::ssize(seconds); ++second) {
    double total = 0;
    for (int near = std::max(second - smoothed_over, 0); near <= second + smoothed_over && near < std::ssize(seconds);
         ++near)
      total += seconds[near].value() * (smoothed_over + 1 - std::abs(near - second));
    smooth.push_back(total / squared(smoothed_over + 1));
  }
  return smooth;
}

class Reviewer {
 public:
  Reviewer(const MatchLog& log, std::stop_token stop) : log_{log}, stop_{std::move(stop)} {}

  Review review() {
    watch_it_again();
    for (const Swing& swing : biggest_swings()) {
      if (!stop_.stop_requested()) review_.turning_points.push_back(study(swing));
    }
    return std::move(review_);
  }

 private:
  struct Swing {
    Moment moment;
    bool led_to_a_goal = false;
    double size = 0;
  };

  void watch_it_again() {
    Game game = log_.start();
    const Match& match = game.match();
    std::vector<Mean> seconds;
    story_.hear(game);
    for (std::optional<Game> before; match.tick < log_.last && !game.finished() && !stop_.stop_requested();) {
      if (match.tick % one_move == 0) checkpoints_.emplace(match.tick, game);
      before = is_about_to_shoot(match) ? std::optional{game} : std::nullopt;
      log_.play_on(game);
      story_.hear(game);
      const PastTouch& touch = match.last_touch;
      if (before && touch.tick == match.tick && touch.kind == TouchKind::Shot)
        review_.expected_goals[touch.by.side] += chances_[match.tick] = chance_of_scoring(*before, touch.by.side, log_);
      const Referee& referee = match.referee;
      if (referee.phase() == Phase::Goal && referee.phase_began == match.tick)
        review_.goals.push_back({referee.clock, referee.last_goal->side});
      seconds.resize(referee.clock / ticks_per_second + 1);
      if (referee.phase() == Phase::Play) seconds.back().add(story_.worths().back());
    }
    review_.momentum = smoothed(seconds);
  }

  // A goal's lead is worth more the less time there is to pull it back.
  [[nodiscard]] double share_of_the_points(const Moment& moment, double worth) const {
    const double left = ramp(to_seconds(moment.clock), static_cast<double>(review_.momentum.size()), 0);
    const double goals_to_come = left * at_least(static_cast<double>(review_.goals.size()), 3);
    const auto with_a_lead_of = [&](double lead) { return logistic(1.7 * lead / std::sqrt(goals_to_come + 0.3)); };
    const int lead = moment.score[moment.by.side] - moment.score[other(moment.by.side)];
    return mix(with_a_lead_of(lead), with_a_lead_of(lead + sign_of(worth)), std::abs(worth));
  }

  // A goal that came straight from a ball given away is put down to that.
  [[nodiscard]] std::vector<Swing> all_swings() const {
    std::vector<Swing> swings;
    const Moment* lost = nullptr;
    for (const Moment& moment : story_.moments()) {
      const bool punished = moment.ending == Moment::Ending::Goal && lost != nullptr &&
                            lost->by.side != moment.by.side && lost->kind != TouchKind::Shot &&
                            lost->score == moment.score && moment.ended_at - lost->played_at < one_move;
      const Moment& cause = punished ? *lost : moment;
      const double after = punished ? -1 : moment.after;
      swings.push_back({cause, punished, share_of_the_points(cause, after) - share_of_the_points(cause, cause.before)});
      if (moment.ending == Moment::Ending::Lost) lost = &moment;
    }
    return swings;
  }

  [[nodiscard]] std::vector<Swing> biggest_swings() const {
    std::vector<Swing> swings = all_swings();
    std::ranges::stable_sort(swings, std::greater{}, [](const Swing& swing) { return std::abs(swing.size); });
    std::vector<Swing> biggest;
    for (const Swing& swing : swings) {
      const auto same_move = [&](const Swing& it) {
        return std::abs(it.moment.played_at - swing.moment.played_at) < one_move;
      };
      if (biggest.size() < turning_points && std::ranges::none_of(biggest, same_move)) biggest.push_back(swing);
    }
    std::ranges::sort(biggest, {}, [](const Swing& swing) { return swing.moment.played_at; });
    return biggest;
  }

  [[nodiscard]] Game game_at(Tick tick) const {
    Game game = std::prev(checkpoints_.upper_bound(tick))->second;
    while (game.match().tick < tick) log_.play_on(game);
    return game;
  }

  [[nodiscard]] TurningPoint study(const Swing& swing) const {
    const Moment& moment = swing.moment;
    const Game decided = game_at(moment.decided_at);
    const Game earlier = game_at(std::max(moment.decided_at - run_up, 0));
    const bool same_spell = earlier.match().referee.game_is_on() && earlier.match().referee.score == moment.score;
    TurningPoint point{moment, swing.led_to_a_goal, swing.size,
                       same_spell ? earlier : game_at(std::min(decided.match().referee.phase_began, moment.decided_at)),
                       decided};
    if (const auto shot = chances_.find(moment.played_at); shot != chances_.end()) point.chance = shot->second;
    if (moment.ending != Moment::Ending::Goal) point.better = better_than(moment, decided);
    return point;
  }

  // The best is picked on one set of dice and judged on another, or it would often be only the luckiest. Either way
  // the CPU plays on for everyone.
  [[nodiscard]] std::optional<BetterOption> better_than(const Moment& moment, Game decided) const {
    const Game committed = game_at(moment.decided_at + 1);
    decided.apply(commands::Reseat{});
    const std::optional<Choice> choice = next_choice(decided, moment.player, moment.played_at - moment.decided_at);
    if (!choice) return std::nullopt;
    const auto mean_worth = [&](int first, int count, const auto& start) {
      Mean worth;
      for (int dice = first; dice < first + count && !stop_.stop_requested(); ++dice) {
        Game game = start(dice);
        while (game.match().referee.game_is_on() && game.match().tick < moment.played_at + judged_after)
          play_a_tick(game);
        worth.add(worth_of(game, moment.by.side));
      }
      return worth.value();
    };

    std::map<double, Candidate, std::greater<>> best_first;
    for (const Candidate& option : choice->shortlist(options_tried))
      best_first.emplace(mean_worth(0, tries / 2, [&](int dice) { return choice->taking(option, dice); }), option);
    const Candidate& best = best_first.begin()->second;
    const double instead = mean_worth(tries, tries, [&](int dice) { return choice->taking(best, dice); });
    const double as_played = mean_worth(tries, tries, [&](int dice) {
      Game played = again(committed, log_, dice, [&](const Match& match) {
        return match.tick >= moment.played_at + (aftertouch_player(match) == nobody ? 0 : ticks_per_second);
      });
      played.apply(commands::Reseat{});
      return played;
    });
    const bool much_the_same = is_a_shot(best.first_term)
                                   ? moment.kind == TouchKind::Shot
                                   : dot(unit(best.target - moment.from), unit(moment.to - moment.from)) > 0.97;
    if (instead <= as_played + clearly_better || much_the_same) return std::nullopt;
    return BetterOption{best, receiver_of(best, *choice)};
  }

  const MatchLog& log_;
  std::stop_token stop_;
  Story story_;
  std::map<Tick, Game> checkpoints_;
  std::map<Tick, double> chances_;  // by the tick of the shot
  Review review_;
};

}  // namespace

Review review_match(const MatchLog& log, const std::stop_token& stop) { return Reviewer{log, stop}.review(); }

}  // namespace toepoke::lab
