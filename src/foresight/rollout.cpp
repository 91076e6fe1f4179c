#include "foresight/rollout.hpp"

#include <algorithm>

#include "ai/attack/carrier.hpp"
#include "foresight/value_model.hpp"

namespace toepoke::foresight {
namespace {

constexpr Tick dribbles_for = 15;  // once he has the ball. With less he would think again before it had moved
constexpr double much_alike = 4;   // m between the targets of two options of one name

class OptionTaker final : public Observer {
 public:
  explicit OptionTaker(PlayerIndex player) : player_{player} {}

  void weighing(int player, std::string_view question) override {
    his_ = player == player_ && question == carrier_question;
  }
  void option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) override {
    if (his_) options.push_back({name, target, score, terms.front()});
  }
  void tried(int /*player*/, std::span<const TreeNode> /*tree*/, std::size_t /*node*/, Status /*status*/) override {}

  std::vector<Candidate> options;

 private:
  PlayerIndex player_;
  bool his_ = false;
};

Pad charging_at_the_ball(const Match& match, const Seat& seat) {
  if (seat.player == nobody) return {};
  Pad pad{unit(match.ball.now().pos.xy() - match.players[seat.player].pos)};
  pad.hold(Button::Sprint);
  if (match.outlook.control[other(seat.setup.side)]) pad.hold(Button::Pass);
  return pad;
}

}  // namespace

Game imagine(const Game& real, std::uint64_t dice) {
  Game game = real;
  game.apply(commands::Reseed{dice});
  if (real.seats().empty()) return game;
  PerSeat<SeatSetup> seats;
  for (const Seat& seat : real.seats()) seats.push_back(seat.setup);
  game.apply(commands::Reseat{seats});
  return game;
}

void play_a_tick(Game& imagined, Observer* observer) {
  const Match& match = imagined.match();
  const auto is_on_the_ball = [&](const Seat& seat) {
    return match.plays_for(match.carry.player, seat.setup.side) || match.plays_for(match.taker(), seat.setup.side);
  };
  if (std::ranges::any_of(imagined.seats(), is_on_the_ball)) imagined.apply(commands::Reseat{});
  Pads pads;
  for (const Seat& seat : imagined.seats()) pads.push_back(charging_at_the_ball(match, seat));
  imagined.tick(pads, observer);
}

double worth_of(const Game& game, Side side) {
  const Referee& referee = game.match().referee;
  if (referee.phase() == Phase::Goal) return referee.last_goal->side == side ? 1 : -1;
  return worth_to(side, game.setup().values->prospects(game.match()));
}

Advice Choice::advice_to_take(const Candidate& option) const {
  const Match& match = before.match();
  const Tick reaches_it = match.tick + std::min(match.outlook.time_to_ball[player].sprinting, ticks_per_second);
  return {.player = player,
          .option = option.name,
          .target = option.target,
          .from = match.tick,
          .until = reaches_it + dribbles_for};
}

// With some dice he does not see the option at all, such as a pass to a man on the offside line.
Game Choice::taking(const Candidate& option, std::uint64_t dice) const {
  constexpr int most_throws = 12;
  Random more_dice{dice};
  for (int throws = 1;; ++throws) {
    Game game = imagine(before, more_dice.next());
    game.apply(commands::Advise{advice_to_take(option)});
    Game decided = game;
    play_a_tick(decided);
    const Mind* const mind = decided.mind_of(player);
    if ((mind && mind->choice.advised) || throws == most_throws) return game;
  }
}

std::vector<Candidate> Choice::shortlist(int count) const {
  std::vector<Candidate> best;
  for (const Candidate& option : options) {
    const auto is_alike = [&](const Candidate& better) {
      return better.name == option.name && within(better.target, option.target, much_alike);
    };
    if (std::ssize(best) < count && std::ranges::none_of(best, is_alike)) best.push_back(option);
  }
  return best;
}

std::optional<Choice> next_choice(Game imagined, PlayerIndex player, Tick within) {
  if (player == nobody) return std::nullopt;
  const Tick now = imagined.match().tick;
  imagined.apply(commands::Advise{{.player = player, .from = now, .until = now + within}});
  OptionTaker taker{player};
  Choice choice{imagined, player};
  for (; within > 0 && taker.options.empty(); --within) {
    choice.before = imagined;
    play_a_tick(imagined, &taker);
  }
  if (taker.options.empty()) return std::nullopt;
  choice.options = std::move(taker.options);
  std::ranges::stable_sort(choice.options, std::greater{}, &Candidate::score);
  return choice;
}

}  // namespace toepoke::foresight
