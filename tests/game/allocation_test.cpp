// This program's `new` keeps count. Box2D calls malloc itself, and so is left out.
#include <cstdlib>
#include <new>

#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace {

thread_local long allocations = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc{};
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace toepoke::testing {

TEST_CASE("the tick allocates nothing, through a whole match and its shoot-out") {
  const long before_loading = allocations;
  auto setup = std::make_shared<GameSetup>(default_setup("classic"));
  REQUIRE(allocations > before_loading);
  setup->match.knockout = true;
  setup->seats.push_back({Side::Home});

  Trial{""}.run_for(3);  // the trees are built once, on first use

  for (const Tick half_length : {setup->match.half_length, ticks_per_second}) {
    setup->match.half_length = half_length;
    Game game{setup, 1};

    Random random{1};
    Pads pads{1};
    const long before = allocations;
    while (!game.finished()) {
      if (random.chance(0.1)) {
        pads[0].move = eight_way(random.below(8));
        pads[0].buttons = static_cast<unsigned>(random.below(32));
      }
      game.tick(pads);
    }
    const long made = allocations - before;
    CHECK(made == 0);
    if (half_length == ticks_per_second) CHECK(game.match().referee.shootout);
  }
}

}  // namespace toepoke::testing
