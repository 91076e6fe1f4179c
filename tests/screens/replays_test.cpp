// Replays in the real program: recorded, watched, saved and filmed, with virtual gamepads.
#include <fstream>
#include <sstream>

#include <SFML/Graphics/Image.hpp>
#include <doctest/doctest.h>

#include "files/locations.hpp"
#include "replay/moments.hpp"
#include "replay/replay_file.hpp"
#include "support/process.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace replay;

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::string bytes_of(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

// A person with a home folder of his own, who runs the game from it.
class Home {
 public:
  fs::path root = fs::absolute(game_root());

  [[nodiscard]] Process::Outcome run(const Words& arguments) const {
    use_virtual_display();
    const std::string home = folder_.path();
    Words command{"env",
                  "--chdir",
                  home,
                  "XDG_DATA_HOME=" + home,
                  "XDG_CONFIG_HOME=" + home,
                  "SDL_AUDIODRIVER=dummy",
                  "TOEPOKE_ROOT=" + root.string(),
                  built("toepoke")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return Process{command}.finish();
  }

  void must(const Words& arguments) const {
    const Process::Outcome outcome = run(arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  }

  // Each step is a pad script's, or only the button to press.
  void work(Words arguments, const Words& steps) const {
    std::string script = "- {plug: [1]}\n";
    for (const std::string& step : steps) {
      script += step.find(':') == std::string::npos ? "- {press: [" + step + "], pads: [1]}\n" : "- {" + step + "}\n";
    }
    arguments.insert(arguments.end(), {"--scale", "1", "--mute", "--pad-script", folder_.write("pads.yaml", script)});
    must(arguments);
  }

  [[nodiscard]] fs::path operator/(const fs::path& name) const { return folder_.path() / name; }

  [[nodiscard]] std::vector<fs::path> saved(const std::string& extension) const {
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator{*this / "toepoke/replays"}) {
      if (entry.path().extension() == extension) files.push_back(entry.path());
    }
    return files;
  }

  // Between the replay's badge and its timeline, which blink and move.
  [[nodiscard]] std::string play_in(const std::string& screenshot) const {
    sf::Image image;
    REQUIRE(image.loadFromFile(*this / screenshot));
    const std::size_t row = std::size_t{4} * image.getSize().x;
    return {image.getPixelsPtr() + 40 * row, image.getPixelsPtr() + 320 * row};
  }

 private:
  ScratchFolder folder_;
};

// With no keepers and a weak away side, a goal soon comes.
Words goal_feast(const std::string& command, const Words& more = {}) {
  Words words{command,  "--mode",       "cage",   "--minutes",       "1", "--seed", "1", "--home-level",
              "legend", "--away-level", "rookie", "--away-handicap", "3"};
  if (command == "play") words.emplace_back("--watch");
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

TEST_CASE("a replay shows the same picture after the tunables and the pitch have been changed") {
  Home home;
  const auto photograph = [&](const std::string& replay, const std::string& file) {
    home.must({"replay", replay, "--scale", "1", "--screenshot", file, "--at", "400"});
    return home.play_in(file);
  };
  home.must({"sim", "--minutes", "0.3", "--record", "old.replay"});
  const std::string before = photograph("old.replay", "before.png");

  fs::create_directory(home / "retuned");
  fs::copy(home.root / "data", home / "retuned/data", fs::copy_options::recursive);
  for (const char* art : {"sprites", "sounds"}) fs::create_directory_symlink(home.root / art, home / "retuned" / art);
  home.root = home / "retuned";
  fs::copy(home.root / "data/surfaces/reference.yaml", home.root / "data/surfaces/dry.yaml",
           fs::copy_options::overwrite_existing);
  std::string arcade = bytes_of(home.root / "data/modes/arcade.yaml");
  arcade.replace(arcade.find("length: 76"), 10, "length: 90");
  std::ofstream{home.root / "data/modes/arcade.yaml"} << arcade;
  home.must({"sim", "--minutes", "0.3", "--record", "new.replay"});

  CHECK((photograph("old.replay", "after.png") == before));
  CHECK((photograph("new.replay", "other.png") != before));
}

TEST_CASE("a goal's replay can be saved, filmed and skipped, and the match is the same for it") {
  const Home home;
  home.work(goal_feast("play", {"--record", "played.replay"}),
            {"until: goal_replay", "y", "y", "x", "expect: gif", "until: goal_replay", "a", "expect: match",
             "until: full_time"});
  home.must(goal_feast("sim", {"--record", "simulated.replay"}));
  CHECK((bytes_of(home / "played.replay") == bytes_of(home / "simulated.replay")));

  REQUIRE(home.saved(".replay").size() == 1);
  const Replay goal = load_replay(home.saved(".replay").front());
  CHECK(goals_in(goal).at(0).climax == goals_in(load_replay(home / "played.replay")).at(0).climax);
  CHECK(goal.last_tick() - goal.first_tick() < 10 * ticks_per_second);

  REQUIRE(home.saved(".gif").size() == 1);
  CHECK(home.play_in(home.saved(".gif").front()).size() == std::size_t{4} * 640 * 280);
}

TEST_CASE("the highlights play at full time, and a match saved there is on the title screen's list") {
  const Home home;
  home.work(goal_feast("play"), {"until: full_time", "wait: 60", "x", "a", "expect: highlights", "until: match_replays",
                                 "up", "a", "expect: full_time"});
  CHECK(load_replay_label(home.saved(".replay").at(0)).title.starts_with("Reds "));

  std::ofstream{home / "toepoke/replays/torn.replay"} << "toepoke rep";
  fs::last_write_time(home / "toepoke/replays/torn.replay", fs::file_time_type::clock::now() + std::chrono::hours{1});
  Words steps{"expect: title", "up", "up", "up", "a", "expect: replays"};
  steps.insert(steps.end(), {"a", "expect: replays", "down", "a", "expect: replay", "b", "expect: replays"});
  home.work({}, steps);
}

TEST_CASE("a paused replay steps a tick at a time and winds back, and leaves the match as it found it") {
  const Home home;
  home.work({"play", "--watch", "--seed", "1", "--mode", "classic"}, {"wait: 600",
                                                                      "start",
                                                                      "down",
                                                                      "a",
                                                                      "expect: replay",
                                                                      "wait: 120",
                                                                      "a",
                                                                      "left",
                                                                      "screenshot: here.png",
                                                                      "wait: 30",
                                                                      "screenshot: still.png",
                                                                      "left",
                                                                      "screenshot: earlier.png",
                                                                      "right",
                                                                      "left",
                                                                      "screenshot: again.png",
                                                                      "hold: [left], pads: [1]",
                                                                      "wait: 240",
                                                                      "release: [left], pads: [1]",
                                                                      "screenshot: start.png",
                                                                      "left",
                                                                      "screenshot: still_start.png",
                                                                      "b",
                                                                      "expect: pause",
                                                                      "b",
                                                                      "expect: match"});
  CHECK((home.play_in("still.png") == home.play_in("here.png")));
  CHECK((home.play_in("earlier.png") != home.play_in("here.png")));
  CHECK((home.play_in("again.png") == home.play_in("earlier.png")));
  CHECK((home.play_in("start.png") != home.play_in("earlier.png")));
  CHECK((home.play_in("still_start.png") == home.play_in("start.png")));
}

TEST_CASE("a GIF from the command line opens on the picture that the replay shows") {
  const Home home;
  home.must(goal_feast("sim", {"--record", "match.replay"}));
  home.must({"replay", "match.replay", "--gif", "clip.gif", "--from", "200", "--to", "210"});
  home.must({"replay", "match.replay", "--scale", "1", "--screenshot", "shot.png", "--at", "200"});
  CHECK(bytes_of(home / "clip.gif").starts_with("GIF89a"));

  const std::string filmed = home.play_in("clip.gif");
  const std::string seen = home.play_in("shot.png");
  int worst = 0;
  double total = 0;
  for (std::size_t byte = 0; byte < seen.size(); ++byte) {
    const int error = std::abs(static_cast<std::uint8_t>(filmed.at(byte)) - static_cast<std::uint8_t>(seen[byte]));
    worst = std::max(worst, error);
    total += error;
  }
  // A frame has far more colours than a GIF's 255.
  CHECK(worst < 48);
  CHECK(total / static_cast<double>(seen.size()) < 1);
}

TEST_CASE("a bad replay or a bad choice gets a clear error") {
  const Home home;
  const auto refused = [&](const Words& arguments, int status, const std::string& problem) {
    const Process::Outcome outcome = home.run(arguments);
    CHECK(outcome.status == status);
    CHECK_MESSAGE(outcome.err.find(problem) != std::string::npos, outcome.err);
  };
  home.must(goal_feast("sim", {"--record", "match.replay"}));
  refused({"replay", "match.replay", "--gif", "a.gif", "--goal", "99"}, 2, "--goal cannot be 99; the last goal");
  refused({"replay", "match.replay", "--gif", "a.gif", "--from", "9", "--to", "8"}, 2, "should be in order");
  refused({"sim", "--matches", "2", "--record", "two.replay"}, 2, "--record saves one match");
  refused({"play", "--record", "match.replay/inside"}, 1, "match.replay/inside:1: cannot be saved");
  fs::resize_file(home / "match.replay", 5000);
  refused({"replay", "match.replay"}, 1, "match.replay:1: this replay is cut off");
}

}  // namespace
}  // namespace toepoke::testing
