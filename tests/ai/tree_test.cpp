#include "ai/tree.hpp"

#include <string>

#include <doctest/doctest.h>

namespace toepoke {
namespace {

struct Kitchen {
  bool fire = false;
  bool thirsty = true;
  bool power = true;
  std::string log;
};

template <char Letter, Status Result>
Status does(Kitchen& kitchen) {
  kitchen.log += Letter;
  return Result;
}

const Tree<Kitchen>& tea_tree() {
  // clang-format off
  static const auto tree = TreeBuilder<Kitchen>{}
      .selector("day")
        .sequence("escape").when("fire", [](const Kitchen& k) { return k.fire; }).act("run", does<'!', Status::Running>).end()
        .sequence("tea")
          .given("thirsty", [](const Kitchen& k) { return k.thirsty; })
          .when("power", [](const Kitchen& k) { return k.power; })
          .act("fill", does<'f', Status::Done>)
          .wait("boil", [](const Kitchen&) { return 3; }, does<'.', Status::Running>)
          .act("pour", does<'p', Status::Done>)
        .end()
        .act("idle", does<'z', Status::Running>)
      .end()
      .build();
  // clang-format on
  return tree;
}

struct Day {
  Kitchen kitchen;
  TreeMemory memory;

  const std::string& after(int ticks) {
    for (; ticks > 0; --ticks) tea_tree().run(kitchen, memory);
    return kitchen.log;
  }
};

}  // namespace

TEST_CASE("a sequence carries on from its running child, and a wait lasts its time") {
  CHECK(Day{}.after(5) == "f...pf.");
}

TEST_CASE("a selector falls through to its first child that does not fail") {
  CHECK(Day{{.thirsty = false}}.after(2) == "zz");
}

TEST_CASE("a better branch interrupts a running one, which then starts afresh") {
  Day day;
  day.after(2);
  day.kitchen.fire = true;
  day.after(1);
  day.kitchen.fire = false;
  CHECK(day.after(4) == "f..!f...p");
}

TEST_CASE("a `when` that fails interrupts its sequence; a `given` is only checked on the way in") {
  Day cut_off;
  cut_off.after(1);
  Day sated = cut_off;
  cut_off.kitchen.power = false;
  sated.kitchen.thirsty = false;
  CHECK(cut_off.after(2) == "f.zz");
  CHECK(sated.after(4) == "f...pz");
}

}  // namespace toepoke
