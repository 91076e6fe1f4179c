#include <regex>
#include <set>

#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/reach.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace assets;

Tweak with_sheet(const std::string& description) {
  return
      [sheet = read_sheet(Yaml::parse(description, "players.yaml"))](GameSetup& setup) { setup.match.sheet = sheet; };
}

// H7 at the centre spot with that velocity, and a ball that will be `offset` from him in `ticks`.
std::optional<Reach> kick_reach(Vec2 velocity, Vec2 offset) {
  constexpr Tick ticks = 7;
  const Trial trial{fmt::format("seconds: 1\nball: {{pos: {}}}\nplayers: {{H7: {{pos: [0, 0], vel: {}}}}}",
                                yaml(at_height(velocity * to_seconds(ticks) + offset, 0)), yaml(velocity)),
                    1, [](GameSetup& setup) {
                      // Leave each clip only its main touch frame, so that all are as many ticks away.
                      for (Clip& clip : setup.match.sheet.clips) {
                        for (int frame = 0; frame < std::ssize(clip.frames); ++frame) {
                          if (frame != clip.main_frame) clip.frames[frame].touch.reset();
                        }
                      }
                    }};
  return easiest_reach(trial.match(), trial.player("H7"), ClipUse::Kick, velocity);
}

}  // namespace

TEST_CASE("moving the touch frame in the sheet's description makes the kick that much later") {
  const std::string baked = read_text_file(game_root() / "sprites" / "players.yaml");
  const std::string plain = std::regex_replace(baked, std::regex{R"(, extra_touch: \[.*\])"}, "");
  // In every clip whose touch lasts two ticks, it moves to the next frame.
  const std::string moved =
      std::regex_replace(plain, std::regex{R"(ticks: 2(, touch: \[.*\])\}\n( *- \{ticks: \d+))"}, "ticks: 2}\n$2$1");

  const auto before = scenario("tap_shot", 1, with_sheet(plain)).run_until_touch(TouchKind::Shot, 1);
  const auto after = scenario("tap_shot", 1, with_sheet(moved)).run_until_touch(TouchKind::Shot, 1);
  REQUIRE(before);
  REQUIRE(after);
  CHECK(after->frame == before->frame + 1);
  CHECK(after->tick == before->tick + 2);
}

TEST_CASE("the further the ball, the more he stretches, then slides, then cannot kick it at all") {
  const auto clip_name = [](const Reach& reach) { return default_setup().match.sheet.clips[reach.clip].name; };
  const auto near = kick_reach({}, {0.9, 0});
  const auto stretched = kick_reach({}, {1.4, 0});
  const auto slid = kick_reach({}, {1.75, 0});
  REQUIRE((near && stretched && slid));
  CHECK(clip_name(*near).find("stretch") == std::string::npos);
  CHECK(clip_name(*stretched).find("stretch") != std::string::npos);
  CHECK(stretched->slide == Vec2{});
  CHECK(slid->slide.x > 0.2);
  CHECK_FALSE(kick_reach({}, {2.1, 0}));
}

TEST_CASE("at a sprint he can slide back to a ball, but not forwards past top speed") {
  CHECK(kick_reach({12.5, 0}, {-1.75, 0}));
  CHECK_FALSE(kick_reach({12.5, 0}, {1.75, 0}));
}

TEST_CASE("he slides into place for a kick, and the ball stays where it is until the boot gets there") {
  Trial trial = scenario("stretching");
  const Vec3 ball = trial.ball().pos;
  bool slid = false;
  while (trial.touches().empty() && trial.match().tick < 30) {
    CHECK(trial.ball().pos == ball);
    trial.run(1);
    slid |= trial.player("H7").slide != Vec2{};
  }
  CHECK(slid);
  REQUIRE(trial.touches().size() == 1);
  CHECK(trial.touches()[0].ball == ball);
}

TEST_CASE("in a whole match every touch is made on a touch frame, with the ball in reach of its point") {
  Trial trial{""};
  std::set<std::string> clips;
  int on_extra_frames = 0;
  while (!trial.game().finished()) {
    const bool held = trial.match().held_by != nobody;
    const auto touch = trial.run_until_touch(tick_seconds);
    if (!touch || !trial.match().players[touch->player].action.touched_at || trial.phase() != Phase::Play) continue;
    const Player& player = trial.match().players[touch->player];
    if (*player.action.touched_at != player.action.age || held) continue;
    const Clip& clip = trial.clip(*touch);
    REQUIRE(clip.frames[touch->frame].touch);
    const Vec3 centre = touch->ball + Vec3{0, 0, trial.match().pitch().ball_radius};
    REQUIRE(distance(body_point(player, *clip.frames[touch->frame].touch), centre) <=
            touch_range(trial.match(), player, clip) + 1e-9);
    clips.insert(clip.name);
    if (touch->frame != clip.main_frame) ++on_extra_frames;
  }
  CHECK(on_extra_frames > 0);
  for (const char* name : {"dribble", "dribble_left", "kick", "kick_left", "trap", "chest"})
    CHECK_MESSAGE(clips.contains(name), std::string{name});
}

TEST_CASE("a clip uses the leg that is about to swing, and the run carries on from that leg") {
  std::set<Foot> feet;
  for (Tick ticks = 40; ticks < 60; ++ticks) {
    Trial trial = dribbler({1, 0}, false, ticks);
    if (trial.clip("H7").use != ClipUse::Run) continue;
    const bool right_leg_leads = trial.player("H7").stride < 0.5;
    trial.run(1, pad({0, 1}));
    const Foot foot = trial.clip("H7").foot;
    feet.insert(foot);
    CHECK(foot == (right_leg_leads ? Foot::Left : Foot::Right));
    REQUIRE(trial.run_until([&] { return trial.clip("H7").use == ClipUse::Run; }, 0.3, pad({0, 1})));
    CHECK(frame_of(trial.match(), trial.player("H7")) == (foot == Foot::Right ? 0 : 4));
  }
  CHECK(feet.size() == 2);
}

TEST_CASE("in-between clips join standing, running, turning and stopping") {
  Trial trial{
      "seconds: 9\nball: {pos: [-30, 0, 0]}\nplayers: {H7: {pos: [0, 9], seat: 1}, A2: {pos: [-29.3, 0], seat: 2}}"};
  std::vector uses{trial.clip("H7").use};
  for (const Vec2 stick : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{}}) {
    for (Tick tick = 0; tick < 40; ++tick) {
      trial.run(1, pad(stick));
      if (trial.clip("H7").use != uses.back()) uses.push_back(trial.clip("H7").use);
    }
  }
  using enum ClipUse;
  CHECK(uses == std::vector{Stand, SetOff, Run, Turn, Run, Stop, Stand});
}

TEST_CASE("a ball rebounds from a body, and passes over one if it is high enough") {
  const auto first_touch = [](double height) {
    return Trial{
        fmt::format(
            "seconds: 1\nball: {{pos: [0, 0, {}], vel: [30, 0, 1]}}\nplayers: {{A2: {{pos: [4, 0], still: true}}}}",
            height)}
        .run_until_touch(0.5);
  };
  const auto hit = first_touch(0.8);
  REQUIRE(hit);
  CHECK(hit->kind == TouchKind::Deflection);
  CHECK(hit->vel.x < 0);
  CHECK_FALSE(first_touch(2.4));
}

TEST_CASE("a ball that meets two bodies at once hits the nearer") {
  for (const auto& [across, nearer] : {std::pair{0.01, "A2"}, {-0.01, "H2"}}) {
    Trial trial{
        fmt::format("seconds: 1\nball: {{pos: [-5.03, {}, 0], vel: [30, 0, 0]}}\n"
                    "players: {{H2: {{pos: [0, -0.46], still: true}}, A2: {{pos: [0, 0.46], still: true}}}}",
                    across)};
    CHECK(trial.run_until_touch(0.5)->player == trial.index(nearer));
  }
}

TEST_CASE("of two players who reach for the ball at once the nearer gets it, whichever side he is on") {
  for (const auto& [nearer, further] : {std::pair{"H7", "A7"}, {"A7", "H7"}}) {
    Trial trial{
        fmt::format("seconds: 1\nball: {{pos: [0, 0, 0]}}\nplayers: {{{}: {{pos: [0, 0.6], seat: 1}}, {}: {{pos: [0, "
                    "-0.75], seat: 2}}}}",
                    nearer, further)};
    trial.run(1);
    REQUIRE(trial.player("H7").action.touch_age == trial.player("A7").action.touch_age);
    CHECK(trial.run_until_touch(0.2)->player == trial.index(nearer));
  }
}

}  // namespace toepoke::testing
