// Times the tick, whole and step by step, beside a baseline that shows how fast the machine is.
// `scripts/instructions --benchmark` counts the instructions of the baseline and of a classic tick.
#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include "catalogue/match_options.hpp"
#include "loop/match_loop.hpp"

namespace toepoke {
namespace {

using namespace catalogue;

using Clock = std::chrono::steady_clock;

// Several whole matches, so that kick-offs, stoppages and celebrations count for what they are.
constexpr benchmark::IterationCount ticks_timed = 100'000;

class StepTimer final : public Observer {
 public:
  void start() { last_ = Clock::now(); }

  void finished(Step step) override {
    const Clock::time_point now = Clock::now();
    spent_.at(static_cast<std::size_t>(step)) += now - std::exchange(last_, now);
  }

  void report(benchmark::State& state) const {
    for (std::size_t step = 0; step < names.size(); ++step)
      state.counters[names.at(step)] = {spent_.at(step).count(), benchmark::Counter::kAvgIterations};
  }

  void weighing(int /*player*/, std::string_view /*question*/) override {}
  void option(std::string_view /*name*/, Vec2 /*target*/, std::span<const Term> /*terms*/, double /*score*/) override {}
  void tried(int /*player*/, std::span<const TreeNode> /*tree*/, std::size_t /*node*/, Status /*status*/) override {}

 private:
  static constexpr std::array names{"1 pads", "2 minds", "3 actions", "4 bodies", "5 ball", "6 referee", "7 stock"};

  Clock::time_point last_;
  std::array<std::chrono::duration<double>, names.size()> spent_{};
};

void play(benchmark::State& state, const std::string& mode, const std::string& level, StepTimer* timer) {
  const auto setup = std::make_shared<const GameSetup>(load_setup({.mode = mode, .level = {level, level}}));
  Game game{setup, 1};
  for ([[maybe_unused]] const auto iteration : state) {
    if (game.finished()) game = Game{setup, game.seed() + 1};
    if (timer) timer->start();
    game.tick({}, timer);
  }
}

void tick(benchmark::State& state, const std::string& mode, const std::string& level) {
  play(state, mode, level, nullptr);
  state.counters["x real time"] = {tick_seconds * static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
}

// Being watched slows the minds a little, so the steps add up to more than the tick.
void steps(benchmark::State& state, const std::string& mode, const std::string& level) {
  StepTimer timer;
  play(state, mode, level, &timer);
  timer.report(state);
}

// With all that the loop plays ahead. It is the slowest frames that a player would notice.
void genius(benchmark::State& state, const std::string& mode) {
  const auto setup = std::make_shared<const GameSetup>(load_setup({.mode = mode, .level = {"genius", "genius"}}));
  MatchLoop loop{setup, 1};
  std::vector<double> frames;
  for ([[maybe_unused]] const auto iteration : state) {
    if (loop.game().finished()) loop.start_again(setup, loop.game().seed() + 1);
    const Clock::time_point began = Clock::now();
    loop.tick();
    frames.push_back(std::chrono::duration<double>(Clock::now() - began).count());
  }
  std::ranges::sort(frames);
  state.counters["99.9% under"] = frames[frames.size() * 999 / 1000];
  state.counters["x real time"] = {tick_seconds * static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
}

// What a game would pay for bodies alone if it kept a Box2D world: 22 of them, running to and fro.
void kept_box2d_world(benchmark::State& state) {
  constexpr int players = 22;
  b2World world{{0, 0}};
  Random random{1};
  b2CircleShape circle;
  circle.m_radius = 0.45F;
  for (int player = 0; player < players; ++player) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    definition.position.x = static_cast<float>(random.uniform(-30, 30));
    definition.position.y = static_cast<float>(random.uniform(-20, 20));
    world.CreateBody(&definition)->CreateFixture(&circle, 1);
  }
  for ([[maybe_unused]] const auto iteration : state) {
    for (b2Body* body = world.GetBodyList(); body; body = body->GetNext())
      body->SetLinearVelocity(body->GetLinearVelocity() - 0.004F * body->GetPosition());
    world.Step(static_cast<float>(tick_seconds), 4, 3);
  }
}

BENCHMARK(kept_box2d_world)->Iterations(ticks_timed);
BENCHMARK_CAPTURE(tick, cage, "cage", "normal")->Iterations(ticks_timed);
BENCHMARK_CAPTURE(tick, arcade, "arcade", "normal")->Iterations(ticks_timed);
BENCHMARK_CAPTURE(tick, classic, "classic", "normal")->Iterations(ticks_timed);
BENCHMARK_CAPTURE(tick, classic_legend, "classic", "legend")->Iterations(ticks_timed);
BENCHMARK_CAPTURE(genius, arcade, "arcade")->Iterations(ticks_timed / 3);
BENCHMARK_CAPTURE(genius, classic, "classic")->Iterations(ticks_timed / 3);
BENCHMARK_CAPTURE(steps, classic, "classic", "normal")->Iterations(ticks_timed);

}  // namespace
}  // namespace toepoke
