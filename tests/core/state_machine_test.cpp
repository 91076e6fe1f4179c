#include "core/state_machine.hpp"

#include <string>

#include <doctest/doctest.h>

namespace toepoke {
namespace {

struct TeamSituation;
struct Pitch;
using State = std::variant<TeamSituation, Pitch>;
using Next = std::optional<State>;

struct Beckon {};
struct Shout {};

struct TeamSituation {
  static Next execute(std::string& log);
  static void exit(std::string& log) { log += "stands "; }
  static Next receive(Beckon beckon, std::string& log);
};

struct Pitch {
  int energy = 2;

  static void enter(std::string& log) { log += "comes on "; }
  Next execute(std::string& log);
};

Next TeamSituation::execute(std::string& log) {
  log += "sits ";
  return std::nullopt;
}

Next TeamSituation::receive(Beckon /*beckon*/, std::string& /*log*/) { return Pitch{}; }

Next Pitch::execute(std::string& log) {
  log += "runs ";
  return --energy > 0 ? Next{} : TeamSituation{};
}

}  // namespace

TEST_CASE("a state exits before the next enters, and the machine remembers which it was") {
  StateMachine<State> machine;
  std::string log;
  machine.execute(log);
  machine.receive(Beckon{}, log);
  CHECK(std::holds_alternative<TeamSituation>(machine.previous()));
  machine.execute(log);
  machine.execute(log);
  CHECK(log == "sits stands comes on runs runs ");
  CHECK(machine.is<TeamSituation>());
  CHECK(std::holds_alternative<Pitch>(machine.previous()));
}

TEST_CASE("a state ignores a message that it has no use for") {
  StateMachine<State> machine;
  std::string log;
  machine.receive(Shout{}, log);
  CHECK(machine.is<TeamSituation>());
  machine.receive(Beckon{}, log);
  machine.receive(Beckon{}, log);
  CHECK(log == "stands comes on ");
}

}  // namespace toepoke
