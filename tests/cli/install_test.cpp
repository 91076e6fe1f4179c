#include <doctest/doctest.h>

#include "support/process.hpp"

namespace toepoke::testing {

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(ScratchHome, "an installed game plays from its own files, even after it has been moved") {
  REQUIRE(Process{{"cmake", "--install", built(""), "--prefix", path() / "first"}}.finish().status == 0);
  const fs::path prefix = path() / "moved here";
  fs::rename(path() / "first", prefix);
  const auto run = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     {"env", "-C", "/", "-u", "TOEPOKE_ROOT", "SDL_AUDIODRIVER=dummy", prefix / "bin/toepoke"});
    return Process{arguments}.finish();
  };

  const Process::Outcome checked = run({"check", "--json"});
  CHECK(checked.status == 0);
  CHECK(checked.out.find((prefix / "share/toepoke/data/teams/reds.yaml").string()) != std::string::npos);

  use_virtual_display();
  const std::string script = write("script.yaml", R"(
- {plug: [1]}
- {press: [a], pads: [1]}
- {press: [a], pads: [1]}
- {press: [a], pads: [1]}
- {wait: 60}
- {expect: match}
)");
  const Process::Outcome played = run({"--scale", "1", "--pad-script", script});
  CHECK_MESSAGE(played.status == 0, played.err);

  for (const char* file :
       {"applications/toepoke.desktop", "icons/hicolor/256x256/apps/toepoke.png", "man/man6/toepoke.6"}) {
    CHECK_MESSAGE(fs::exists(prefix / "share" / file), file);
  }
}

}  // namespace toepoke::testing
