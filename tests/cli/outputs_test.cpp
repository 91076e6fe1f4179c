// What the real program does to the files that it is told to write.
#include <csignal>
#include <fstream>
#include <sstream>

#include <doctest/doctest.h>
#include <sys/stat.h>

#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "replay/replay_file.hpp"
#include "support/process.hpp"
#include "support/rovers.hpp"

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;
using namespace replay;

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr const char* rolling_ball = "seconds: 600\nball: {pos: [0, 0, 0], vel: [1, 0, 0]}\n";

// A base class, because the display brings a home of its own, which ours must come after.
struct Monitor {
  Monitor() { use_virtual_display(); }
};

struct Desk : Monitor, ScratchHome {
  [[nodiscard]] Words command(const std::string& arguments, Words start = {}) const {
    start.insert(start.end(), {"env", "--chdir", path(), built("toepoke")});
    std::istringstream words{arguments};
    for (std::string word; words >> word;) start.push_back(word);
    return start;
  }

  [[nodiscard]] Process::Outcome run(const std::string& arguments) const {
    return Process{command(arguments)}.finish();
  }

  void refuses(const std::string& arguments, int status, const std::string& cause) const {
    const Process::Outcome outcome = run(arguments);
    CHECK_MESSAGE(outcome.status == status, arguments);
    CHECK_MESSAGE(outcome.err.find(cause) != std::string::npos, outcome.err);
  }

  // The superuser gets a copy, since a save that went wrong could replace the system's own.
  [[nodiscard]] std::string device(const std::string& name) const {
    const std::string real = "/dev/" + name;
    const std::string copy = path() / name;
    struct stat status{};
    REQUIRE(stat(real.c_str(), &status) == 0);
    const bool copied = mknod(copy.c_str(), status.st_mode, status.st_rdev) == 0 && std::ofstream{copy}.is_open();
    return copied ? copy : real;
  }

  void play_script(const std::string& steps) const {
    std::ignore = write("pads.yaml", "[{plug: [1]}, " + steps + "]");
    const Process::Outcome outcome =
        run("play --watch --minutes 0.05 --scale 1 --mute --record x.replay --pad-script pads.yaml");
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Desk, "no output is written over an input or over another output, by any name") {
  const fs::path scenario = write("s.yaml", rolling_ball);
  const fs::path team = user_data_folder() / "teams" / "rovers.yaml";
  save_file(team, rovers());
  fs::create_symlink(scenario, path() / "link");
  fs::create_hard_link(team, path() / "twin");
  REQUIRE(run("sim --minutes 0.05 --record x.replay").status == 0);
  const auto size = fs::file_size(path() / "x.replay");

  refuses("sim --scenario s.yaml --trace ./s.yaml", 2, "--trace would write over ./s.yaml, which is also --scenario");
  refuses("play --scenario s.yaml --record link", 2, "also --scenario");
  refuses("drive --home rovers --trace twin", 2, "also one of your teams");
  refuses("--pad-script s.yaml --trace s.yaml", 2, "also --pad-script");
  refuses("replay x.replay --gif x.replay --from 1 --to 9", 2, "also the replay");
  refuses("sim --trace new --record toepoke/../new", 2, "also --trace");
  refuses("play --record new.png --screenshot new.png", 2, "also --record");
  fs::create_symlink("new", path() / "dangling");
  refuses("sim --trace dangling --record new", 2, "also --trace");
  save_file(user_data_folder() / "competitions" / "league.yaml", "version: 1");
  refuses("sim --record toepoke/competitions/league.yaml", 2, "also a saved competition");
  CHECK(read_text_file(scenario) == rolling_ball);
  CHECK(read_text_file(team) == rovers());
  CHECK(fs::file_size(path() / "x.replay") == size);
  CHECK_FALSE(fs::exists(path() / "new"));
  const std::string null = device("null");
  CHECK(run("sim --minutes 0.05 --trace " + null + " --record " + null).status == 0);
}

TEST_CASE_FIXTURE(Desk, "a read-only file is refused, and a full disk is an error") {
  const fs::path kept = write("kept", "mine");
  fs::permissions(kept, fs::perms::owner_read);
  REQUIRE(run("sim --minutes 0.05 --record x.replay").status == 0);
  const std::string full = device("full");
  for (const std::string start : {"sim --minutes 0.05 --trace ", "sim --minutes 0.05 --record ",
                                  "play --scale 1 --screenshot ", "replay x.replay --from 1 --to 2 --gif "}) {
    refuses(start + "kept", 1, "kept:1: this file is read-only");
    refuses(start + full, 1, "No space left on device");
  }
  CHECK(read_text_file(kept) == "mine");
  refuses("play --screenshot shot.jpg", 2, "saves a PNG");
}

TEST_CASE_FIXTURE(Desk, "a replay goes through a pipe, and leaves it a pipe") {
  const fs::path pipe = path() / "pipe";
  REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
  Process reader{{"cat", pipe}};
  REQUIRE(run("sim --minutes 0.05 --record pipe").status == 0);
  CHECK(load_replay(write("copy.replay", reader.finish().out)).last_tick() > 180);
  CHECK(fs::is_fifo(pipe));
}

TEST_CASE_FIXTURE(Desk, "a recording keeps the old file during play, and is saved when the game is told to stop") {
  std::ignore = write("s.yaml", rolling_ball);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const fs::path file = write("x.replay", "old");
    Process game{command("play --watch --scenario s.yaml --scale 1 --mute --trace - --record x.replay")};
    while (!game.read_line().value().starts_with(R"({"type":"frame","tick":12,)")) continue;
    CHECK(read_text_file(file) == "old");
    game.signal(signal);
    const Process::Outcome outcome = game.finish();
    CHECK(outcome.status == 0);
    CHECK(outcome.out.find(R"("type":"result")") != std::string::npos);
    CHECK(load_replay(file).last_tick() >= 12);
  }
}

TEST_CASE_FIXTURE(Desk, "a match that never kicked off replaces nothing, and a rematch takes a name that is free") {
  const fs::path first = write("x.replay", "old");
  const fs::path second = write("x-2.replay", "precious");
  play_script("{wait: 2}");
  CHECK(read_text_file(first) == "old");

  play_script("{until: full_time}, {wait: 60}, {press: [a], pads: [1]}, {expect: match}, {until: full_time}");
  CHECK(load_replay(first).last_tick() > 180);
  CHECK(read_text_file(second) == "precious");
  CHECK(load_replay(path() / "x-3.replay").last_tick() > 180);
}

TEST_CASE_FIXTURE(Desk, "a trace takes no more memory for being long") {
  const auto peak_kilobytes = [this](const std::string& minutes) {
    const Words timed =
        command("sim --every 1 --matches 2 --jobs 2 --trace /dev/null --minutes " + minutes, {"time", "-f", "%M"});
    const std::string report = Process{timed}.finish().err;
    return std::stoi(report.substr(report.rfind('\n', report.size() - 2) + 1));
  };
  CHECK(peak_kilobytes("2") < peak_kilobytes("0.05") + 4000);
}

}  // namespace toepoke::testing
