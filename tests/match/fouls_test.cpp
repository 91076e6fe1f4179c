// Fouls, and Laws 2 and 14 to 16: penalties, cards, advantage and sides that lose men.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/trig.hpp"
#include "match/referee/cards.hpp"
#include "support/classic.hpp"

namespace toepoke::testing {
namespace {

using enum RestartKind;

struct Tackle {
  Vec2 man{0, 0};                  // H9, who stands facing the goal that he attacks
  Vec2 from{0, -2.5};              // where A4 slides from, beside him
  Vec2 ball{1.2, 0};               // and the ball
  std::string others;              // more players
  std::string victim = "seat: 2";  // the rest of H9's keys
  std::string tackler;             // more of A4's keys
  Laws laws{true, true, true};
};

Trial slide(const Tackle& tackle) {
  Trial trial{fmt::format("mode: classic\nseconds: 30\nball: {{pos: {}}}\nplayers: {{H9: {{pos: {}, {}}}, A4: "
                          "{{pos: {}, seat: 1{}}}, {}}}",
                          yaml(at_height(tackle.man + tackle.ball, 0)), yaml(tackle.man), tackle.victim,
                          yaml(tackle.man + tackle.from), tackle.tackler, tackle.others),
              1, [&](GameSetup& setup) {
                setup.match.mode.laws = tackle.laws;
                setup.control.away.aim.slide_cone.value = 0;
                for (SeatSetup& seat : setup.seats) seat.assists.switching = Assist::Off;
              }};
  trial.press(Button::Shoot, unit(-tackle.from));
  trial.run_until([&] { return !trial.seen<Foul>().empty(); }, 0.6, pad({}));
  return trial;
}

constexpr const char* cover = "A2: {pos: [46, 3], still: true}";

// That many more, all of them out of the way.
std::string away_side(int others) {
  std::string players = "A1: {pos: [50, 0]}";
  for (int slot = 5; slot < others + 4; ++slot) players += fmt::format(", A{}: {{pos: [45, {}]}}", slot, slot * 5 - 40);
  return players;
}

}  // namespace

TEST_CASE("a slide that gets the ball first is fair, and one that gets the man first is not") {
  Trial ball_first = slide({.from = {2.8, 0}, .ball = {0.8, 0}});
  CHECK(std::ranges::count(ball_first.touches(), TouchKind::Tackle, &Touch::kind) == 1);
  CHECK(ball_first.seen<Foul>().empty());

  Trial man_first = slide({});
  CHECK(man_first.seen<Foul>().at(0).reason == Reason::ManFirst);
  CHECK(man_first.clip("H9").use == ClipUse::Fall);
  CHECK(man_first.seen<RestartAwarded>().at(0).kind == FreeKick);
  CHECK(man_first.seen<Booking>().empty());
}

TEST_CASE("from behind is a yellow, from just further round is not, and both can be switched off") {
  const auto from = [](double angle) { return direction_at(radians(180 - angle)) * 2.5; };
  CHECK(slide({.from = from(35), .ball = {20, 0}, .victim = "still: true"}).seen<Booking>().at(0).reason ==
        CardReason::FromBehind);
  CHECK(slide({.from = from(45), .ball = {20, 0}, .victim = "still: true"}).seen<Booking>().empty());
  const Trial no_cards = slide({.from = from(0), .laws = {.fouls = true}});
  CHECK(no_cards.seen<Foul>().size() == 1);
  CHECK(no_cards.seen<Booking>().empty());
  CHECK(slide({.from = from(0), .laws = {}}).seen<Foul>().empty());
}

TEST_CASE("law 2: a foul on the line of the box is a penalty") {
  CHECK(slide({.man = {36, 5}, .others = cover}).seen<RestartAwarded>().at(0).kind == Penalty);
  CHECK(slide({.man = {35.95, 5}, .others = cover}).seen<RestartAwarded>().at(0).kind == FreeKick);
}

TEST_CASE("law 13: a half is extended for a penalty, and not for a free kick") {
  for (const auto& [restart, shots] : {std::pair{"penalty", 1}, {"free_kick, pos: [0, 0]", 0}}) {
    Trial trial = classic("clock: 240\nrestart: {{team: home, kind: {}}}\nplayers: {{H10: {{pos: [30, 0]}}}}", restart);
    REQUIRE(trial.run_until([&] { return trial.phase() == Phase::FullTime; }, 12));
    CHECK(trial.score().home == shots);
  }
}

TEST_CASE("law 14: two yellows make a red") {
  const Trial first = slide({.from = {-2.5, 0}});
  CHECK(!first.player("A4").sent_off);
  const Trial second = slide({.from = {-2.5, 0}, .tackler = ", booked: true"});
  CHECK(second.seen<Booking>().at(1).reason == CardReason::SecondYellow);
  CHECK(second.player("A4").sent_off);
}

TEST_CASE("law 14: denying a clear chance is red, or yellow if a penalty is given") {
  const auto card = [](const Tackle& tackle) { return slide(tackle).seen<Booking>().at(0); };
  CHECK(card({.man = {35.9, 0}}).colour == CardColour::Red);
  CHECK(card({.man = {36.1, 0}}).colour == CardColour::Yellow);
  CHECK(card({.man = {36.1, 0}}).reason == CardReason::DeniedAChance);
  CHECK(slide({.man = {35.9, 0}, .others = cover}).seen<Booking>().empty());
}

TEST_CASE("law 14: cover is a defender who could get there, whichever side of the ball he is") {
  Trial far_off = scenario("cover_by_the_byline");
  const Booking red = far_off.run_until<Booking>(1).value();
  CHECK(red.colour == CardColour::Red);
  CHECK(red.reason == CardReason::DeniedAChance);

  Trial at_hand = scenario("cover_at_his_shoulder");
  const Booking yellow = at_hand.run_until<Booking>(1).value();
  CHECK(yellow.colour == CardColour::Yellow);
  CHECK(yellow.reason == CardReason::FromBehind);

  const auto is_cover = [](Vec2 pos) {
    const Trial trial = slide({.man = {30, 0}, .others = fmt::format("A2: {{pos: {}, still: true}}", yaml(pos))});
    return !trial.player("A4").sent_off;
  };
  CHECK(is_cover({52, 1}));
  CHECK(is_cover({38, 8}));
  CHECK(!is_cover({22, 0}));
  CHECK(!is_cover({34, 18}));
}

TEST_CASE("law 15: a second yellow does not wait behind an advantage") {
  Trial trial = scenario("second_yellow_and_advantage");
  CHECK(!trial.run_until<Foul>(1).value().advantage);
  CHECK(trial.player("A4").sent_off);
  CHECK(trial.seen<RestartAwarded>().at(0).kind == FreeKick);
}

TEST_CASE("law 15: unless a team-mate has a clear chance; and then the offender may not play the ball") {
  Trial trial = slide({.man = {28, 0},
                       .from = {-2.5, 0},
                       .ball = {4, 0},
                       .others = "H10: {pos: [32, 4]}",
                       .victim = "still: true",
                       .tackler = ", booked: true"});
  REQUIRE(trial.seen<Foul>().at(0).advantage);
  CHECK(!trial.player("A4").sent_off);
  Game interfering = trial.game();
  REQUIRE(!plays_on(trial, 10));
  CHECK(trial.player("A4").sent_off);

  // The ball is dropped in front of him, once the advantage has run out.
  interfering.apply(commands::PutPlayer{trial.index("H10"), {-50, 0}});
  while (interfering.match().referee.advantage) interfering.tick();
  interfering.apply(commands::PutBall{interfering.match().players[trial.index("A4")].pos + Vec2{0.7, 0}});
  for (Tick tick = 0; tick < ticks_per_second && !interfering.match().referee.set_piece; ++tick) interfering.tick();
  const RestartAwarded award = interfering.match().referee.set_piece.value().award;
  CHECK(award.kind == IndirectFreeKick);
  CHECK(award.reason == Reason::OwedARed);
  CHECK(interfering.match().players[trial.index("A4")].sent_off);
}

TEST_CASE("law 15: after advantage the card comes at the next stoppage") {
  Trial trial = slide({.from = {-2.5, 0}, .others = "H10: {pos: [3, 4]}"});
  REQUIRE(trial.seen<Foul>().at(0).advantage);
  CHECK(plays_on(trial, 2.5));
  CHECK(trial.seen<Booking>().empty());
  REQUIRE(!plays_on(trial, 20));
  CHECK(trial.seen<Booking>().size() == 1);
}

TEST_CASE("an advantage that comes to nothing is called back") {
  Trial trial = slide({.man = {0, 31}, .others = "H10: {pos: [3, 33]}"});
  REQUIRE(trial.seen<Foul>().at(0).advantage);
  // The side's person takes the team-mate, and runs it straight out.
  for (Tick tick = 0; tick < 110 && trial.phase() == Phase::Play; ++tick) {
    Pads pads;
    pads.push_back({});
    pads.push_back(tick == 0 ? pad({}, {Button::Switch}) : pad({0, trial.carries("H10") ? 1.0 : 0.0}));
    trial.run(1, pads);
  }
  CHECK(trial.seen<RestartAwarded>().at(0).kind == FreeKick);
  CHECK(trial.seen<RestartAwarded>().at(0).side == Side::Home);
}

TEST_CASE("law 15: nothing done while the ball is dead changes the restart") {
  Trial trial = slide({});
  for (Tick tick = 0; tick < 300; tick += 6) {
    trial.press(Button::Shoot, unit(trial.player("H9").pos - trial.player("A4").pos));
    trial.run(3, pad({}));
  }
  CHECK(trial.seen<Foul>().size() == 1);
  CHECK(trial.seen<RestartAwarded>().size() == 1);
  CHECK(trial.phase() == Phase::Restart);
}

TEST_CASE("law 16: a side goes on with seven, and not with six") {
  for (const int others : {7, 6}) {
    const Trial trial = slide({.from = {-2.5, 0}, .others = away_side(others), .tackler = ", booked: true"});
    CHECK(trial.phase() == (others == 7 ? Phase::Restart : Phase::FullTime));
    if (others == 6) CHECK(trial.match().referee.winner() == Side::Home);
  }
}

TEST_CASE("a side that loses a defender gives up a striker's spot, and the man walks off without his seat") {
  Trial trial = slide({.from = {-2.5, 0}, .others = away_side(8), .tackler = ", booked: true"});
  const auto count = [&](Role role) {
    return std::ranges::count_if(trial.match().players, [&](const Player& player) {
      return player.side == Side::Away && !player.sent_off && player.role == role;
    });
  };
  CHECK(count(Role::Defender) == 2);
  CHECK(count(Role::Striker) == 1);
  CHECK(trial.seated() != trial.index("A4"));
  trial.run_for(10, pad({}));
  CHECK(trial.match().pitch().is_out(trial.player("A4").pos));
}

TEST_CASE("a side whose keeper is sent off puts another man in goal") {
  Trial trial{
      "mode: classic\nseconds: 9\nball: {pos: [1.2, 0, 0]}\nplayers: {H9: {pos: [0, 0], seat: 2}, A1: {pos: [-2.5, 0], "
      "seat: 1, booked: true}, "
      "A3: {pos: [40, 0]}, A10: {pos: [30, 20]}}"};
  Match match = trial.match();
  match.referee.cards_owed.push_back({.player = trial.index("A1"), .colour = CardColour::Red, .of = {Side::Away, 0}});
  show_cards(match);
  CHECK(match.keeper_of(Side::Away) == trial.index("A3"));
}

}  // namespace toepoke::testing
