#include "replay/library.hpp"

#include <cstdlib>

#include <doctest/doctest.h>

#include "replay/fixture.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace replay;

TEST_CASE("a saved replay gets a plain name in its own folder, and never another's") {
  const ScratchHome home;
  CHECK(saved_replays().empty());

  const auto first = add_to_library("../Goal: Müller, Reds!", "replay", replay_bytes(short_match().replay));
  CHECK(first.parent_path() == home.path() / "toepoke/replays");
  CHECK(first.filename().string().ends_with("-goal-muller-reds.replay"));
  add_to_library("../Goal: Müller, Reds!", "replay", replay_bytes(short_match().replay.excerpt(0, 59)));
  std::filesystem::last_write_time(first, std::filesystem::last_write_time(first) - std::chrono::hours{1});

  const std::vector<SavedReplay> saved = saved_replays();
  REQUIRE(saved.size() == 2);
  CHECK(saved[0].label.length == 60);
  CHECK(saved[1].path == first);
}

}  // namespace
}  // namespace toepoke::testing
