// Whole matches in every mode, on any surface, with odd teams and wild pads. Set TOEPOKE_SOAK to the number of matches
// of each kind.
#include <cstdlib>

#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "files/locations.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

int matches_of_each_kind() {
  const char* asked = std::getenv("TOEPOKE_SOAK");  // NOLINT(concurrency-mt-unsafe): there is one thread
  return asked ? std::stoi(asked) : 3;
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

GameSetup any_fixture(const std::string& mode, Random& random) {
  const auto any = [&](FileKind kind) {
    const std::span<const DataFile> files = game_files().of(kind);
    return files[random.below(static_cast<int>(files.size()))].id;
  };
  MatchOptions options{.mode = mode, .surface = any(FileKind::Surface)};
  for (const Side side : both_sides) {
    options.team[side] = any(FileKind::Team);
    options.level[side] = any(FileKind::Level);
  }
  return load_setup(options);
}

class Invariants {
 public:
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
  static void require(bool holds, std::string_view rule) {
    if (!holds) FAIL(rule);
  }

  void count_events(const Match& match) {
    for (const Event& event : match.events) {
      if (const auto* goal = std::get_if<Goal>(&event)) {
        require(phase_ == Phase::Play, "goals come from open play");
        ++goals_[goal->side];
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

  void check_side(const Match& match, Side side) const {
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

  BySide<int> goals_;
  BySide<int> reds_;
  Tick clock_ = 0;
  Tick last_live_ = 0;
  Phase phase_ = Phase::KickOff;
  std::array<Tick, 2UL * max_team_size> in_a_net_for_{};
};

enum class People : std::uint8_t { None, Idle, Mashing };

std::shared_ptr<const GameSetup> setup_for(const std::string& mode, int seed, People people, Random& random) {
  auto setup = std::make_shared<GameSetup>(any_fixture(mode, random));
  if (seed % 2 == 0) give_extreme_ratings(*setup, random);
  setup->match.knockout = seed % 3 == 0;
  if (people != People::None) {
    setup->match.half_length /= seed % 3 == 0 ? 60 : 2;  // short enough to be drawn
    for (const Side side : {Side::Home, Side::Away, Side::Home, Side::Away}) setup->seats.push_back({side});
  }
  return setup;
}

void mash(Pads& pads, Random& random) {
  for (Pad& pad : pads) {
    if (!random.chance(0.15)) continue;
    pad.move = eight_way(random.below(8));
    pad.buttons = static_cast<unsigned>(random.below(32));
  }
}

void play_and_check(People people) {
  for (const std::string mode : {"arcade", "classic", "cage"}) {
    for (int seed = 1; seed <= matches_of_each_kind(); ++seed) {
      Random random{static_cast<std::uint64_t>(seed)};
      Game game{setup_for(mode, seed, people, random), static_cast<std::uint64_t>(seed)};
      Invariants invariants;
      Pads pads{game.seats().size()};
      INFO(mode, " seed ", seed, " tick ", game.match().tick);
      while (!game.finished() && game.match().tick < 20 * 60 * ticks_per_second) {
        if (people == People::Mashing) mash(pads, random);
        game.tick(pads);
        invariants.check(game);
      }
      CHECK(game.finished());
      if (game.setup().match.knockout) CHECK(game.match().referee.winner());
    }
  }
}

}  // namespace

TEST_CASE("soak: CPU matches finish, and keep the invariants on every tick") { play_and_check(People::None); }

TEST_CASE("soak: with no input from any seat, every match still ends") { play_and_check(People::Idle); }

TEST_CASE("soak: mashing every button changes no score or count, and gains no ground") {
  play_and_check(People::Mashing);
}

}  // namespace toepoke::testing
