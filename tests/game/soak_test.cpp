// Whole matches in every mode, at every level, on any surface, with modifiers, odd teams and up to eight wild pads. A
// match is made from its seed alone. TOEPOKE_SOAK is how many to play, and TOEPOKE_SOAK_FROM the first seed.
#include <cstdlib>

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "catalogue/match_options.hpp"
#include "loop/match_loop.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

int number_from(const char* variable, int usual) {
  const char* asked = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): there is one thread
  return asked ? std::stoi(asked) : usual;
}

// Every rating is the best, the worst or ordinary.
void give_extreme_ratings(GameSetup& setup, Random& random) {
  for (const Side side : both_sides) {
    for (Footballer& player : setup.match.teams[side].squad) {
      Ratings& has = player.ratings;
      for (double* rating : {&has.pace, &has.agility, &has.strength, &has.control, &has.passing, &has.shooting,
                             &has.tackling, &has.keeping}) {
        *rating = random.below(3) - 1;
      }
    }
  }
}

class Invariants {
 public:
  // The first rule to be broken, or else empty.
  [[nodiscard]] std::string_view broken() const { return broken_; }

  void check(const Game& game) {
    const Match& match = game.match();
    count_events(match);
    require(match.referee.score == goals_, "the score is the goals");
    require(match.referee.clock == clock_ || phase_ == Phase::Play || phase_ == Phase::Break,
            "the clock stops with the ball");
    require(may_follow(match.referee.phase()), "each phase follows one that leads to it");
    for (const Side side : both_sides) check_side(match, side);
    check_dead_ball(match);
    if (game.seats().empty()) check_nets(match);
    require(to_seconds(game.statistics().longest_stall()) < 8 || !game.seats().empty(), "the ball is never stuck");
    clock_ = match.referee.clock;
    phase_ = match.referee.phase();
  }

 private:
  void require(bool holds, std::string_view rule) {
    if (!holds && broken_.empty()) broken_ = rule;
  }

  void count_events(const Match& match) {
    for (const Event& event : match.events) {
      if (const auto* goal = std::get_if<Goal>(&event)) {
        require(phase_ == Phase::Play, "goals come from open play");
        goals_[goal->side] += goal->worth;
      }
      const auto* card = std::get_if<Booking>(&event);
      if (card && card->colour == CardColour::Red) ++reds_[match.players[card->player].side];
    }
  }

  [[nodiscard]] bool may_follow(Phase next) const {
    using enum Phase;
    if (next == phase_) return true;
    switch (phase_) {
      case KickOff:
      case Restart: return next == Play;
      case Play: return next != KickOff && next != Shootout;
      case Goal: return next == KickOff || next == Break || next == FullTime;
      case Break: return next == KickOff || next == Shootout;
      case Shootout: return next == FullTime;
      default: return false;
    }
  }

  void check_side(const Match& match, Side side) {
    int playing = 0;
    int keepers = 0;
    for (const Player& player : match.players) {
      if (player.side != side || player.sent_off) continue;
      ++playing;
      keepers += player.keeper() ? 1 : 0;
    }
    require(playing == match.setup->mode.team_size - reds_[side], "only a red card takes a man away");
    require(keepers == (match.setup->mode.keepers ? 1 : 0) || match.referee.shootout, "a side always has its keeper");
  }

  void check_dead_ball(const Match& match) {
    const Phase phase = match.referee.phase();
    if (phase != Phase::Goal && phase != Phase::Restart && phase != Phase::KickOff) last_live_ = match.tick;
    require(to_seconds(match.tick - last_live_) <= 12, "no stoppage lasts over 12 s");
    const auto& set_piece = match.referee.set_piece;
    if (!set_piece || !set_piece->placed_at) return;
    require(within(match.ball.now().pos.xy(), set_piece->award.spot, match.held_by == nobody ? 0 : 1.5),
            "a restart gains no ground");
  }

  void check_nets(const Match& match) {
    const Pitch& pitch = match.pitch();
    for (PlayerIndex index = 0; index < match.players.size(); ++index) {
      const Vec2 pos = match.players[index].pos;
      const bool in_a_net = std::abs(pos.x) > pitch.length / 2 + 0.5 && std::abs(pos.y) < pitch.goal_width / 2 + 1;
      in_a_net_for_.at(index) = in_a_net && match.referee.phase() == Phase::Play ? in_a_net_for_.at(index) + 1 : 0;
      require(to_seconds(in_a_net_for_.at(index)) < 4, "nobody is trapped in a net");
    }
  }

  std::string_view broken_;
  BySide<int> goals_;
  BySide<int> reds_;
  Tick clock_ = 0;
  Tick last_live_ = 0;
  Phase phase_ = Phase::KickOff;
  std::array<Tick, 2UL * max_team_size> in_a_net_for_{};
};

enum class People : std::uint8_t { None, Idle, Mashing };

// Fifteen seeds in a row have each of these in each mode.
People people_for(int seed) {
  using enum People;
  return std::array{None, Mashing, None, Mashing, Idle}.at(seed % 5);
}

std::string any_of(FileKind kind, Random& random) { return random.one_of(game_files().of(kind)).id; }

void take_seats(MatchOptions& options, Random& random) {
  const int room = default_setup(*options.mode).match.mode.room_on_a_side();
  for (int left = 1 + random.below(std::min(max_seats, 2 * room)); left > 0; --left) {
    const Side side = random.one_of(both_sides);
    options.seats.push_back(std::ranges::count(options.seats, side) < room ? side : other(side));
    options.assists.push_back(static_cast<Assist>(random.below(static_cast<int>(assist_names.size()))));
  }
}

MatchOptions options_for(int seed, Random& random) {
  MatchOptions options{.mode = std::array{"arcade", "classic", "cage"}.at(seed % 3), .minutes = 4};
  options.surface = any_of(FileKind::Surface, random);
  options.knockout = random.chance(1.0 / 3);
  for (const Side side : both_sides) {
    options.team[side] = any_of(FileKind::Team, random);
    while (options.level[side].value_or("genius") == "genius") options.level[side] = any_of(FileKind::Level, random);
  }
  while (random.chance(0.5) && options.modifiers.size() < 4)
    options.modifiers.push_back(any_of(FileKind::Modifier, random));
  if (people_for(seed) != People::None) {
    take_seats(options, random);
    options.minutes = options.knockout ? 0.07 : 2;  // short enough to be drawn
  }
  // Playing ahead costs about 25 times as much, so it is rare and brief.
  if (seed % 47 == 0) {
    options.level[random.one_of(both_sides)] = "genius";
    options.minutes = std::min(*options.minutes, 1.0);
  }
  return options;
}

std::string in_words(const MatchOptions& options) {
  return fmt::format("{} on {}, {} ({}) v {} ({}), {} pads, modifiers [{}]", *options.mode, *options.surface,
                     *options.team.home, *options.level.home, *options.team.away, *options.level.away,
                     options.seats.size(), fmt::join(options.modifiers, ", "));
}

void mash(Pads& pads, Random& random) {
  for (Pad& pad : pads) {
    if (!random.chance(0.15)) continue;
    const double push = random.chance(0.8) ? 1 : random.uniform(0, 1);
    pad.move = eight_way(random.below(8)) * push;
    pad.buttons = static_cast<unsigned>(random.below(32));
  }
}

void play_and_check(int seed) {
  constexpr Tick too_long = 20 * 60 * ticks_per_second;
  Random random{static_cast<std::uint64_t>(seed)};
  const MatchOptions options = options_for(seed, random);
  auto setup = std::make_shared<GameSetup>(load_setup(options, game_files()));
  if (random.chance(0.5)) give_extreme_ratings(*setup, random);

  MatchLoop loop{setup, static_cast<std::uint64_t>(seed)};
  const Game& game = loop.game();
  Invariants invariants;
  Pads pads{game.seats().size()};
  INFO("seed ", seed, ", tick ", loop.now(), ": ", in_words(options));
  while (!game.finished() && loop.now() < too_long && invariants.broken().empty()) {
    if (people_for(seed) == People::Mashing) mash(pads, random);
    loop.tick(pads);
    invariants.check(game);
  }
  if (!invariants.broken().empty()) {
    FAIL_CHECK(invariants.broken());
  } else {
    CHECK((game.finished() && (game.match().referee.winner() || !options.knockout)));
  }
}

}  // namespace

TEST_CASE("soak: every match ends and keeps the invariants on every tick, with no pads, idle ones or mashed ones") {
  const int first = number_from("TOEPOKE_SOAK_FROM", 1);
  const int matches = number_from("TOEPOKE_SOAK", 20);
  for (int seed = first; seed < first + matches; ++seed) play_and_check(seed);
}

}  // namespace toepoke::testing
