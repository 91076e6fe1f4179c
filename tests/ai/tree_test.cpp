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

TEST_CASE("a whole branch that is done is not run again while a later step is running") {
  // clang-format off
  const auto tree = TreeBuilder<Kitchen>{}
      .sequence("tea")
        .selector("water").act("tap", does<'t', Status::Failed>).act("well", does<'w', Status::Done>).end()
        .act("boil", does<'.', Status::Running>)
      .end()
      .build();
  // clang-format on
  Day day;
  for (int tick = 0; tick < 3; ++tick) CHECK(tree.run(day.kitchen, day.memory) == Status::Running);
  CHECK(day.kitchen.log == "tw...");
}

TEST_CASE("an observer hears of each node that is tried, children before their parent") {
  struct Listener final : Observer {
    std::string heard;

    void weighing(int /*player*/, std::string_view /*question*/) override {}
    void option(std::string_view /*name*/, Vec2 /*target*/, std::span<const Term> /*terms*/,
                double /*score*/) override {}
    void tried(int /*player*/, std::span<const TreeNode> tree, std::size_t node, Status status) override {
      heard += std::string{tree[node].name} + std::string_view{"+-~"}[static_cast<std::size_t>(status)];
    }
  } listener;
  Day day;
  tea_tree().run(day.kitchen, day.memory, 0, &listener);
  CHECK(std::exchange(listener.heard, "") == "fire-escape-thirsty+power+fill+boil~tea~day~");
  tea_tree().run(day.kitchen, day.memory, 0, &listener);
  CHECK(listener.heard == "fire-escape-power+boil~tea~day~");
}

}  // namespace toepoke
