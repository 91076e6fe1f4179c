// The team's plan: its shape, who fills which spot, who marks whom, and the jobs.
#include <doctest/doctest.h>

#include "ai/team/angles.hpp"
#include "ai/team/shape.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

// Home's plan in a whole match, with the ball there and that laggy balance.
struct Planned {
  Planned(Vec2 ball, double balance, const Tweak& tweak = {}) : trial{"mode: classic", 1, tweak}, match{trial.match()} {
    match.referee.set_piece->award.spot = ball;
    match.outlook.laggy_balance.home = balance;
    replan();
  }

  void replan() {
    const GameSetup& setup = trial.game().setup();
    const TeamSituation now{match, Side::Home, setup.ai.home, setup.level.home, setup.cpu_skills.home};
    update_plan(plan, now, people);
    update_places(plan, now);
  }
  [[nodiscard]] const Duty& duty(const std::string& id) const { return plan.duties[trial.index(id)]; }
  [[nodiscard]] Vec2 anchor(const std::string& id) const { return duty(id).anchor; }
  [[nodiscard]] auto with_job(Job job) const { return std::ranges::count(plan.duties, job, &Duty::job); }

  Trial trial;
  Match match;
  TeamPlan plan;
  People people;
};

// In 4-4-2.
double length_of(const Planned& team) { return team.anchor("H10").x - team.anchor("H3").x; }
double width_of(const Planned& team) { return team.anchor("H9").y - team.anchor("H6").y; }

}  // namespace

TEST_CASE("the formation spreads with the ball and shrinks without it") {
  CHECK(length_of({{}, 1}) > length_of({{}, -1}) + 5);
  CHECK(width_of({{}, 1}) > width_of({{}, -1}) + 5);
}

TEST_CASE("the formation follows the ball and stays on the pitch; midfield travels furthest, and the middle leans in") {
  // About a point in its own half, since further up the shape is held back by the end of the pitch.
  const auto travel = [](const char* id, Vec2 by) {
    constexpr Vec2 middle{-12, 0};
    return Planned{middle + by, 1}.anchor(id) - Planned{middle - by, 1}.anchor(id);
  };
  CHECK(travel("H3", {15, 0}).x > 15);
  CHECK(travel("H7", {15, 0}).x > travel("H3", {15, 0}).x + 1);
  CHECK(travel("H7", {0, 20}).y > travel("H6", {0, 20}).y + 2);
  CHECK(Planned{{52, 33}, 1}.anchor("H11").x < 50);
  CHECK(Planned{{52, 33}, 1}.anchor("H9").y < 33);
  CHECK(Planned{{-52, -33}, -1}.anchor("H2").x > -52);
}

TEST_CASE("the full backs tuck in as the ball nears their goal") {
  const auto back_four = [](const Planned& team) { return team.anchor("H5").y - team.anchor("H2").y; };
  const Tweak flat = [](GameSetup& setup) { setup.ai.home.shape.funnel.value = 0; };
  const Tweak funnel = [](GameSetup& setup) { setup.ai.home.shape.funnel.value = 0.4; };
  CHECK(back_four({{-35, 0}, -1, funnel}) < back_four({{-35, 0}, -1, flat}) - 10);
  CHECK(back_four({{10, 0}, -1, funnel}) == back_four({{10, 0}, -1, flat}));
}

TEST_CASE("in an even race a defender has dropped back, while a striker who is told to stay up still attacks") {
  const Planned even{{}, 0, [](GameSetup& setup) { setup.ai.home.shape.striker_drops.value = -0.5; }};
  CHECK(even.duty("H3").attacking == 0);
  CHECK(even.duty("H10").attacking == 1);
}

TEST_CASE("a centre back half-marks even in attack, and a striker hardly does even in defence") {
  CHECK(Planned{{}, 1.2}.duty("H3").defensiveness == doctest::Approx(0.6));
  CHECK(Planned{{}, -1.2}.duty("H3").defensiveness == doctest::Approx(1));
  CHECK(Planned{{}, 1.2}.duty("H10").defensiveness == doctest::Approx(0));
  CHECK(Planned{{}, -1.2}.duty("H10").defensiveness == doctest::Approx(0.4));

  Planned attack{{-14, 0}, 1.2};
  for (const char* id : {"H3", "H4"}) attack.match.players[attack.trial.index(id)].pos = attack.anchor(id);
  for (const auto& [id, y] : {std::pair{"A10", 4.0}, {"A11", -4.0}})
    attack.match.players[attack.trial.index(id)].pos = {-27, y};
  attack.replan();
  const Duty& back = attack.duty(attack.duty("H3").marks != nobody ? "H3" : "H4");
  REQUIRE(back.marks != nobody);
  CHECK(distance(back.place, back.marking_place) < distance(back.anchor, back.marking_place) * 0.6);
}

TEST_CASE("a side that is behind late pushes up and takes risks") {
  const auto at = [](double seconds, int conceded) {
    Planned team{{}, -1};
    team.match.referee.half = 2;
    team.match.referee.clock = to_ticks(seconds);
    team.match.referee.score.away = conceded;
    team.replan();
    return team.plan;
  };
  CHECK(at(130, 1).temper.daring == 0);
  CHECK(at(230, 0).temper.daring == 0);
  CHECK(at(230, 1).temper.daring == 1);
  CHECK(at(230, 1).back_line > at(230, 0).back_line + 5);
}

TEST_CASE("at the higher levels a CPU side keeps a winger up and a backer back") {
  const Tweak roles = [](GameSetup& setup) { setup.level.home.roles.value = 1; };
  Planned high{{-20, 20}, -1, roles};
  const Planned ordinary{{-20, 20}, -1};
  CHECK(ordinary.with_job(Job::None) == 22);
  CHECK(high.duty("H6").job == Job::Winger);
  CHECK(high.anchor("H6").x > ordinary.anchor("H6").x + 5);
  CHECK(high.anchor("H6").y < ordinary.anchor("H6").y - 5);
  CHECK(Planned{{10, 0}, 1, roles}.duty("H3").job == Job::Backer);
  CHECK(Planned{{-10, 0}, 1, roles}.anchor("H3").x < Planned{{-10, 0}, 1}.anchor("H3").x - 2);

  high.people.set(high.trial.index("H10"));
  high.replan();
  CHECK(high.with_job(Job::None) == 22);
}

TEST_CASE("the right midfielder covers for a right back who has gone forward, and they swap back later") {
  Trial trial = scenario("covering");
  trial.run_for(1, pad({}));
  CHECK(trial.duty("H6").fills_in_for == trial.index("H2"));
  CHECK(trial.duty("H2").fills_in_for == trial.index("H6"));
  trial.run_for(4, pad({-1, 0}));
  CHECK(trial.run_until([&] { return trial.duty("H6").fills_in_for == trial.index("H6"); }, 4, pad({-1, 0})));

  Trial fixed = scenario("covering", 1, [](GameSetup& setup) { setup.ai.home.systems.swapping.value = 0; });
  fixed.run_for(1, pad({}));
  CHECK(fixed.duty("H6").fills_in_for == fixed.index("H6"));
}

TEST_CASE("the back line moves as one, and leaves a loiterer offside") {
  Trial trial = scenario("back_four");
  trial.run_for(1.5, pad({}));
  std::vector<double> line;
  for (const char* id : {"A2", "A3", "A4", "A5"}) {
    if (trial.index(id) != trial.game().plan(Side::Away).chaser) line.push_back(trial.player(id).pos.x);
  }
  CHECK(std::ranges::max(line) - std::ranges::min(line) < 3);
  CHECK(std::ranges::max(line) < trial.player("H10").pos.x);
}

TEST_CASE("marking is shared out so that both men are picked up, and markers stand goal-side") {
  Trial trial = scenario("two_to_mark");
  CHECK(trial.duty("A3").marks == trial.index("H11"));
  CHECK(trial.duty("A4").marks == trial.index("H10"));
  CHECK(trial.duty("A3").marking_place.x > trial.player("H11").pos.x);
}

TEST_CASE("the two nearest supporters take the open angles nearest 45 degrees") {
  Trial trial = scenario("triangle", 1, clear_headed);
  CHECK(!trial.game().plan(Side::Home).open_angles[0]);
  CHECK(std::abs(degrees(angle_of(trial.duty("H8").passing_angle.value())) - 45) < 12);
  CHECK(std::abs(degrees(angle_of(trial.duty("H6").passing_angle.value())) + 45) < 12);
  const Transcript& heard = trial.listen();
  trial.run_for(1.5, pad({}));
  CHECK(heard.chose(trial.index("H8"), "passing angle"));
}

TEST_CASE("a spot beyond the line is pulled back to 0.8 of the way there") {
  const Pitch& pitch = default_setup("classic").match.mode.pitch;
  CHECK(within(pulled_back(pitch, {0, 24}, {20, 44}, 0.8), {8, 32}, 1e-9));
  CHECK(pulled_back(pitch, {0, 24}, {5, 29}, 0.8) == Vec2{5, 29});
}

TEST_CASE("a free kick in range gets a wall on the near post's side, and a shot that clears it") {
  Trial trial = scenario("free_kick", 1, clear_headed);
  const auto kick = trial.run_until_touch(5);
  CHECK(kick.value().kind == TouchKind::Shot);
  const auto in_the_wall = [&](const Player& player) {
    return player.side == Side::Away && within(player.pos, {40.5, 3.1}, 1.7);
  };
  CHECK(std::ranges::count_if(trial.match().players, in_the_wall) >= 3);
  CHECK(!trial.run_until_touch(0.5));
}

}  // namespace toepoke::testing
