// scripts/play on other people's systems, which are played by stand-ins for apt and pkg-config.
#include <doctest/doctest.h>

#include "files/locations.hpp"
#include "support/process.hpp"

namespace toepoke::testing {
namespace {

// It has no packages yet, and stops the script when it is asked to install some.
class OtherSystem {
 public:
  OtherSystem() {
    program("dpkg-query", "exit 1");
    program("pkg-config", "exit 1");
    program("sudo", R"(exec "$@")");
    program("apt-get", R"(touch "$0.$1"; [ "$1" = update ])");
  }

  void program(const std::string& name, const std::string& script) const {
    std::filesystem::permissions(bin_.write(name, "#!/bin/sh\n" + script + "\n"), std::filesystem::perms::owner_all);
  }

  // Once its lists have been fetched.
  void offers(const std::string& sfml, const std::string& box2d) const {
    program("apt-cache", R"([ -e "${0%-*}-get.update" ] || exit 0; echo '  Installed: (none)'; [ "$2" = libsfml-dev ])"
                         " && echo '  Candidate: " +
                             sfml + "' || echo '  Candidate: " + box2d + "'");
  }

  [[nodiscard]] Process::Outcome play() const {
    const std::string path = "PATH=" + bin_.path().string() + ":/usr/bin:/bin";
    return Process{{"env", "-u", "CMAKE_PREFIX_PATH", path, files::game_root() / "scripts/play"}}.finish();
  }

  [[nodiscard]] bool was_asked_to_install() const { return std::filesystem::exists(bin_.path() / "apt-get.install"); }

 private:
  ScratchFolder bin_;
};

}  // namespace

TEST_CASE_FIXTURE(OtherSystem, "scripts/play names a library that is too new, and what to do, and installs nothing") {
  std::string complaint;
  SUBCASE("apt would install SFML 3") {
    offers("3.0.1+dfsg-2", "2.4.1-3");
    complaint = "has SFML 3.0.1+dfsg-2, and Toepoke needs 2.5 or 2.6";
  }
  SUBCASE("apt would install Box2D 3") {
    offers("2.6.2+dfsg-2", "1:3.1.0-1");
    complaint = "has Box2D 3.1.0-1, and Toepoke needs 2.4";
  }
  SUBCASE("SFML 3 is there already") {
    program("pkg-config", "echo 3.0.0");
    complaint = "has SFML 3.0.0";
  }
  const Process::Outcome outcome = play();
  CHECK(outcome.status == 1);
  CHECK_MESSAGE(outcome.err.find(complaint) != std::string::npos, outcome.err);
  CHECK(outcome.err.find("tarball") != std::string::npos);
  CHECK_FALSE(was_asked_to_install());
}

TEST_CASE_FIXTURE(OtherSystem, "scripts/play installs versions that it can use") {
  offers("2.6.2+dfsg-2", "2.4.1-3");
  std::ignore = play();
  CHECK(was_asked_to_install());
}

}  // namespace toepoke::testing
