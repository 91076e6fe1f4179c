#include <doctest/doctest.h>

#include "files/locations.hpp"
#include "screens/practice/coach.hpp"
#include "support/trial.hpp"

namespace toepoke {
namespace {

using namespace catalogue;
using namespace screens;

Drill load(const std::string& id) {
  return read_drill(testing::game_files().read(FileKind::Drill, id), id, testing::game_files());
}

}  // namespace

TEST_CASE("every drill's demonstration passes it, and standing still does not") {
  std::array<bool, static_cast<std::size_t>(Skill::Aftertouch) + 1> taught{};
  for (const auto& [id, path, own, folder] : testing::game_files().of(FileKind::Drill)) {
    const Drill drill = load(id);
    taught.at(static_cast<std::size_t>(drill.skill)) = true;
    for (int attempt = 0; attempt < std::ssize(drill.tries); ++attempt) {
      INFO(id, ", try ", attempt + 1);
      CHECK(seed_for_demonstration(drill, attempt));
      CHECK(rehearse(drill, attempt, 1, Pad{}) != Verdict::Passed);
    }
  }
  CHECK(std::ranges::count(taught, false) == 0);
}

TEST_CASE("walking the ball in is not shooting, and jogging is too slow for the sprint") {
  CHECK(rehearse(load("shoot"), 0, 1, Pad{{1, 0}}) == Verdict::WithoutTheSkill);
  CHECK(rehearse(load("sprint"), 0, 1, Pad{{1, 0}}) == Verdict::Failed);
}

}  // namespace toepoke
