// Laws 3 to 6.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/classic.hpp"

namespace toepoke::testing {
namespace {

using enum RestartKind;

// H9 has just passed to H10, who starts at that x. `defence` is the away side.
Trial pass_to(double x, const std::string& defence, double from = 10) {
  return classic(
      "ball: {{pos: [{0}, 0, 0], vel: {1}, last_touch: H9}}\n"
      "players: {{H9: {{pos: [{0}, -2], still: true}}, H10: {{pos: [{2}, 8]}}, {3}}}",
      from, yaml(at_height(unit(Vec2{x - from, 8}) * 20, 0)), x, defence);
}

bool is_flagged(Trial trial) {
  REQUIRE(trial.run_until(
      [&] { return !trial.touches().empty() && trial.touches().back().player == trial.index("H10"); }, 4));
  return !trial.seen<Offside>().empty();
}

std::string last_two_at(double keeper, double defender) {
  return fmt::format("A1: {{pos: [{}, -20], still: true}}, A4: {{pos: [{}, -25], still: true}}", keeper, defender);
}

Trial restart_to_a_man_behind_them(const std::string& kind, Vec2 spot, Vec2 man) {
  Trial trial = classic(
      "restart: {{kind: {}, team: home, pos: {}}}\nplayers: {{H9: {{pos: {}, seat: 1}}, H10: {{pos: {}, still: true}}, "
      "{}}}",
      kind, yaml(spot), yaml(spot), yaml(man), last_two_at(-5, -6));
  take(trial, Button::Pass, unit(man - spot));
  return trial;
}

}  // namespace

TEST_CASE("law 3: offside is beyond the second-last opponent, keeper or not, and level is onside") {
  CHECK(!is_flagged(pass_to(25.08, last_two_at(50, 25))));
  CHECK(is_flagged(pass_to(25.12, last_two_at(50, 25))));
  CHECK(!is_flagged(pass_to(25.08, last_two_at(25, 50))));
  CHECK(is_flagged(pass_to(25.12, last_two_at(25, 50))));
}

TEST_CASE("law 3: nobody is offside in his own half, or behind the ball") {
  CHECK(!is_flagged(pass_to(-0.05, last_two_at(50, -20), -12)));
  CHECK(is_flagged(pass_to(0.15, last_two_at(50, -20), -12)));
  CHECK(!is_flagged(pass_to(35, last_two_at(50, 20), 35)));
  CHECK(is_flagged(pass_to(35.15, last_two_at(50, 20), 35)));
}

TEST_CASE("law 4: it is judged at the pass and punished at the touch, with an indirect free kick there") {
  Trial trial = pass_to(27, last_two_at(50, 25));
  const auto award = gives(trial, IndirectFreeKick, Side::Away);
  REQUIRE(award);
  CHECK(award->reason == Reason::Offside);
  CHECK(trial.touches().back().tick == trial.match().tick);
  CHECK(award->spot == trial.player("H10").pos);
  CHECK(trial.seen<Offside>().at(0).line == 25);
  CHECK(trial.seen<Offside>().at(0).stood == Vec2{27, 8});

  Trial not_involved = classic(
      "ball: {{pos: [10, 0, 0], vel: [12, 0, 0], last_touch: H9}}\nplayers: {{H9: {{pos: [9, 0], still: true}}, "
      "H10: {{pos: [40, 20], still: true}}, H11: {{pos: [20, 1]}}, {}}}",
      last_two_at(50, 25));
  REQUIRE(not_involved.run_until_touch(2));
  CHECK(plays_on(not_involved, 0.3));
}

TEST_CASE("law 5: there is no offside from a goal kick, throw-in or corner; there is from a free kick") {
  CHECK(!is_flagged(restart_to_a_man_behind_them("throw_in", {10, 34}, {20, 29})));
  const Trial corner = restart_to_a_man_behind_them("corner", {51.8, 33.4}, {52.3, 24});
  CHECK(!corner.match().referee.offside[corner.index("H10")]);
  CHECK(is_flagged(restart_to_a_man_behind_them("free_kick", {10, 30}, {20, 29})));

  for (const auto& [kind, flagged] : {std::pair{"goal_kick", false}, {"free_kick", true}}) {
    Trial trial = classic(
        "restart: {{kind: {}, team: home, pos: [-47, 0]}}\nplayers: {{H1: {{pos: [-48, 0], seat: 1}}, H10: {{pos: [9, "
        "0], still: true}}, {}}}",
        kind, last_two_at(50, -6));
    REQUIRE(take(trial, Button::Lob, {1, 0}, 29));
    CHECK(trial.match().referee.offside[trial.index("H10")].has_value() == flagged);
  }
}

TEST_CASE("law 6: a deflection, a save or the woodwork leaves him offside") {
  const auto rebound_from = [](Vec3 ball, const std::string& keeper, Vec2 lurker) {
    return classic(
        "ball: {{pos: {}, vel: [33, 0, 0], last_touch: H9}}\nplayers: {{H9: {{pos: [30, 0], still: true}}, H10: {{pos: "
        "{}}}, "
        "A4: {{pos: [35, -25], still: true}}, {}}}",
        yaml(ball), yaml(lurker), keeper);
  };
  Trial deflected = rebound_from({38, 12, 0}, "A2: {pos: [45, 12], still: true}", {41, 16});
  Trial saved = rebound_from({38, 0, 0}, "A1: {pos: [50, 0], still: true}", {44, 5});
  Trial post = rebound_from({38, 5.1, 0}, "A1: {pos: [50, -3], still: true}", {44, 11});
  for (const Trial& trial : {deflected, saved, post}) CHECK(is_flagged(trial));
  CHECK(saved.run_until_touch(1).value().kind == TouchKind::Save);
}

TEST_CASE("law 6: an opponent's deliberate play puts him onside") {
  Trial trial = classic(
      "ball: {{pos: [15, 0, 0], vel: [12, 0, 0], last_touch: H9}}\nplayers: {{H9: {{pos: [10, 0], still: true}}, "
      "H10: {{pos: [35, 0], still: true}}, A1: {{pos: [50, 0], still: true}}, A4: {{pos: [22, 0], seat: 1}}}}");
  REQUIRE(trial.match().referee.offside[trial.index("H10")]);
  REQUIRE(trial.run_until_touch(TouchKind::Trap, 2, pad({})));
  trial.press(Button::Pass, {1, 0});
  REQUIRE(trial.run_until_touch(TouchKind::Pass, 1, pad({1, 0})));
  REQUIRE(trial.run_until_touch(TouchKind::Deflection, 2, pad({})));
  CHECK(trial.seen<Offside>().empty());
}

TEST_CASE("offside can be switched off") {
  Trial trial{
      "mode: classic\nseconds: 9\nball: {pos: [10, 0, 0], vel: [20, 0, 0], last_touch: H9}\nplayers: {H9: {pos: [9, "
      "0], still: true}, "
      "H10: {pos: [30, 0]}, " +
          last_two_at(50, 20) + "}",
      1, [](GameSetup& setup) { setup.match.mode.laws.offside = false; }};
  CHECK(!is_flagged(trial));
}

}  // namespace toepoke::testing
