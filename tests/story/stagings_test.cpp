// Close-ups, and the scenes that are acted while a match waits.
#include "story/stagings.hpp"

#include <doctest/doctest.h>

#include "game/snapshot_of.hpp"
#include "story/fixture.hpp"

namespace toepoke::testing {
namespace {

struct Staged : MadeUp {
  Snapshot until(Tick age) {
    while (now.phase_age + 1 < age) tick();
    return tick();
  }
  [[nodiscard]] const Clip& clip_of(const SeenPlayer& player) const { return setup.sheet.clips[player.clip]; }
};

}  // namespace

TEST_CASE_FIXTURE(Staged, "a goal is seen wide, then on the scorer among friends, then on the keeper's despair") {
  score(red(9));
  CHECK_FALSE(story::close_up_in(until(story::scorer_seen_from - 1)));

  const Snapshot party = until(story::beaten_seen_from - 1);
  const SeenPlayer& scorer = party.players[red(9)];
  CHECK(story::close_up_in(party)->player == red(9));
  CHECK(scorer.clip == story::own_celebration(setup.footballer({Side::Home, 9}), setup.sheet));
  int friends = 0;
  for (const SeenPlayer& player : party.players) {
    if (&player == &scorer || !within(player.pos, scorer.pos, 6)) continue;
    CHECK(player.side == Side::Home);
    CHECK(player.pos.y > scorer.pos.y);
    ++friends;
  }
  CHECK(friends >= 4);

  const Snapshot despair = tick();
  CHECK(story::close_up_in(despair)->player == blue(0));
  CHECK(clip_of(despair.players[blue(0)]).name == "despair");
  const auto hides_him = [&](const SeenPlayer& player) { return within(player.pos, despair.players[blue(0)].pos, 3); };
  CHECK(std::ranges::count_if(despair.players, hides_him) == 1);
}

TEST_CASE_FIXTURE(Staged, "a celebration that is picked is for that goal only") {
  const ClipId own = story::own_celebration(setup.footballer({Side::Home, 9}), setup.sheet);
  const ClipId picked = own == setup.sheet.one_for(ClipUse::Celebrate, 0) ? own + 1 : own - 1;
  score(red(9));
  director.choose_celebration(picked);
  CHECK(until(100).players[red(9)].clip == picked);
  score(red(9));
  CHECK(until(100).players[red(9)].clip == own);
}

TEST_CASE_FIXTURE(Staged, "nobody celebrates an own goal, and the final whistle has winners and then losers") {
  goes_in(blue(3), true);
  CHECK(clip_of(until(100).players[blue(3)]).use == ClipUse::Dejected);

  begin(Phase::FullTime);
  for (const auto& [age, side, use] : {std::tuple{story::winners_seen_from, Side::Home, ClipUse::Celebrate},
                                       {story::losers_seen_from, Side::Away, ClipUse::Dejected}}) {
    const Snapshot seen = until(age);
    CHECK(seen.players[story::close_up_in(seen)->player].side == side);
    for (const SeenPlayer& player : seen.players) {
      if (player.side == side) CHECK(clip_of(player).use == use);
    }
  }
}

TEST_CASE("in every mode the whole of each side lines up, and a captain from each comes to the toss") {
  for (const char* const mode : {"arcade", "classic", "cage"}) {
    const auto setup = std::make_shared<const GameSetup>(default_setup(mode));
    const Snapshot kick_off = snapshot_of(Game{setup, 1});
    const Snapshot row = story::line_up(setup->match, kick_off, Side::Away, 60).seen;
    CHECK(row.players.size() == setup->match.mode.team_size);
    CHECK(std::ranges::count(row.players, Side::Home, &SeenPlayer::side) == 0);
    CHECK(story::walk_out(setup->match, kick_off, 120).seen.players.size() >= 6);
    const Snapshot toss = story::toss(setup->match, kick_off, Side::Away, story::coin_lands_at).seen;
    REQUIRE(toss.players.size() == 2);
    CHECK(setup->match.sheet.clips[toss.players[1].clip].use == ClipUse::Celebrate);
  }
}

TEST_CASE("with no team-mates, the toss is between two who are playing") {
  const auto setup = std::make_shared<const GameSetup>(default_setup());
  Snapshot kick_off{};
  for (const Side side : both_sides) kick_off.players.push_back({.side = side, .slot = 1});
  for (const SeenPlayer& captain : story::toss(setup->match, kick_off, Side::Home, 0).seen.players)
    CHECK(captain.slot == 1);
}

TEST_CASE("the referee runs to an offender before showing the card, and is beside him in the scene") {
  Trial trial = scenario("second_yellow_and_advantage");
  const std::optional<Booking> card = trial.run_until<Booking>(10);
  REQUIRE(card);
  const MatchSetup& setup = *trial.match().setup;
  const auto gap = [&](const Snapshot& seen) { return distance(seen.official->pos, seen.players[card->player].pos); };
  const auto is_up = [&](const Snapshot& seen) { return setup.sheet.clips[seen.official->clip].use == ClipUse::Book; };
  const Vec2 stood = trial.match().referee.official.pos;
  const Vec2 offender = trial.match().players[card->player].pos;
  REQUIRE(trial.run_until([&] { return is_up(snapshot_of(trial.game())); }, 2));
  CHECK(distance(trial.match().referee.official.pos, offender) < distance(stood, offender) - 3);

  const Snapshot scene = story::showing_a_card(setup, snapshot_of(trial.game()), card->player, 40).seen;
  CHECK(is_up(scene));
  CHECK(gap(scene) < 2.5);
}

}  // namespace toepoke::testing
