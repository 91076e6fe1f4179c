#include "view/hud/decisions.hpp"

#include <doctest/doctest.h>

#include "view/fixture.hpp"

namespace toepoke {
namespace {

using namespace view;

using namespace testing;

struct Referees : Fixture {
  Referees() {
    now.phase = Phase::Restart;
    now.players.push_back(player_at({}));
    now.players.push_back(player_at({})).side = Side::Away;
    teams.away.squad[1].name = "Clogg";
  }

  void see(std::initializer_list<Event> events) {
    now = moved_on(now);
    for (const Event& event : events) now.events.push_back(event);
    decisions.watch(now);
  }

  void wait(double seconds) {
    for (Tick tick = to_ticks(seconds); tick > 0; --tick) see({});
  }

  [[nodiscard]] std::string words() const {
    std::string all;
    for (const Notice& notice : decisions.notices()) all += "[" + notice.what + "|" + notice.why + "]";
    return all;
  }

  Snapshot now = ball_at({});
  Decisions decisions{teams};
};

constexpr PlayerIndex clogg = 1;

}  // namespace

TEST_CASE_FIXTURE(Referees, "a card that was held over until a goal is still announced") {
  now.phase = Phase::Goal;
  see({Booking{.player = clogg, .of = {Side::Away, 1}}, Goal{}});
  wait(2);
  CHECK(words().starts_with("[Booked|Clogg"));
}

TEST_CASE_FIXTURE(Referees, "a card, its reason and the restart are one notice") {
  see({RestartAwarded{RestartKind::Penalty, Side::Home, {}, Reason::FromBehind}, Foul{clogg, 0, Reason::FromBehind},
       Booking{clogg, CardColour::Red, CardReason::DeniedAChance, {Side::Away, 1}}});
  CHECK(words() == "[Penalty! Sent off|Clogg: denied a clear chance  ·  Penalty to RED]");
  CHECK(decisions.notices().front().card == CardColour::Red);
  CHECK(decisions.last_card() == CardColour::Red);
}

TEST_CASE_FIXTURE(Referees, "a card for a man who has been taken off is in his name, and not his substitute's") {
  teams.away.squad[2].name = "Hack";
  see({Booking{clogg, CardColour::Yellow, CardReason::Reckless, {Side::Away, 2}}});
  CHECK(words() == "[Booked|Hack: a reckless tackle]");
}

TEST_CASE_FIXTURE(Referees, "a reason stays long enough to read, however quickly the kick is taken") {
  see({Foul{clogg, 0, Reason::Trip}, RestartAwarded{RestartKind::FreeKick, Side::Home, {}, Reason::Trip}});
  now.phase = Phase::Play;
  wait(3);
  CHECK(words() == "[Free kick|Clogg: tripped an opponent]");
  wait(1);
  CHECK(words() == "");
}

TEST_CASE_FIXTURE(Referees, "advantage goes to the side that was fouled, and a call back names the same culprit") {
  now.phase = Phase::Play;
  see({Foul{.player = clogg, .on = 0, .reason = Reason::ManFirst, .advantage = true}});
  CHECK(words() == "[Advantage|Clogg: took the legs before the ball]");
  CHECK(decisions.notices().front().side == Side::Home);
  wait(2);
  see({RestartAwarded{RestartKind::FreeKick, Side::Home, {}, Reason::ManFirst}});
  CHECK(words() == "[Free kick|Clogg: took the legs before the ball]");
}

TEST_CASE_FIXTURE(Referees, "a ball out of play blames nobody, and a kick-off needs no notice") {
  see({Foul{clogg, 0}, RestartAwarded{RestartKind::KickOff}});
  CHECK(words() == "");
  see({RestartAwarded{RestartKind::Corner, Side::Away, {}, Reason::OutOfPlay}});
  CHECK(words() == "[Corner|]");
}

TEST_CASE_FIXTURE(Referees, "the offside line is shown until play goes on") {
  see({Offside{clogg, {21, 3}, 20}, RestartAwarded{RestartKind::IndirectFreeKick, Side::Home, {}, Reason::Offside}});
  wait(1);
  CHECK(words() == "[Offside|Clogg: beyond the line at the pass]");
  CHECK(decisions.offside());
  now.phase = Phase::Play;
  see({});
  CHECK_FALSE(decisions.offside());
}

TEST_CASE_FIXTURE(Referees, "a replay that jumps into a set piece still says what it is for") {
  see({Booking{clogg}});
  now = moved_on(now);
  now.set_piece = SeenSetPiece{{RestartKind::IndirectFreeKick, Side::Home, {}, Reason::SecondTouch}};
  decisions.start_from(now);
  CHECK(words() == "[Indirect free kick|the taker played it twice]");
}

}  // namespace toepoke
