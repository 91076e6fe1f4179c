// The real program in a real window, with real key events. Progress is read from its trace, never from a clock.
#include <functional>

#include <SFML/Graphics/Image.hpp>
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace toepoke::testing {
namespace {

using Json = nlohmann::json;

std::vector<std::string> play(const std::vector<std::string>& arguments) {
  use_virtual_display();
  std::vector<std::string> command{"env", "ALSOFT_DRIVERS=null", built("toepoke"), "play", "--seed", "1", "--trace",
                                   "-"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

void keyboard(const std::string& action, const std::string& key) {
  REQUIRE(Process{{"xdotool", action, key}}.finish().status == 0);
}

// Gives up after ten seconds of the game's time.
Json await(Process& game, const std::string& type, const std::function<bool(const Json&)>& wanted = {}) {
  for (int frames = 0; frames < 100;) {
    const auto text = game.read_line();
    REQUIRE_MESSAGE(text, "the game ended");
    Json line = Json::parse(*text);
    if (line["type"] == type && (!wanted || wanted(line))) return line;
    if (line["type"] == "frame") ++frames;
  }
  FAIL("no such ", type);
  return {};
}

void await_first_ticks(Process& game) {
  await(game, "frame", [](const Json& frame) { return frame["tick"] > 6; });
}

void quit(Process& game) {
  // One at a time, because a screen does not hear presses from the frame in which it opened.
  REQUIRE(Process{{"xdotool", "key", "--delay", "400", "Escape", "Up", "Return"}}.finish().status == 0);
  CHECK(game.finish().status == 0);
}

struct Screenshot {
  sf::Image image;
  std::string trace;
};

Screenshot screenshot(std::vector<std::string> arguments) {
  const ScratchFolder folder;
  const std::string file = folder.path() / "shot.png";
  arguments.insert(arguments.end(), {"--screenshot", file});
  const auto outcome = Process{play(arguments)}.finish();
  CHECK(outcome.err.empty());
  Screenshot shot{.trace = outcome.out};
  REQUIRE(shot.image.loadFromFile(file));
  return shot;
}

// Of the pixels in that part of a 640x360 picture.
double share_of_grass(const sf::Image& image, sf::Rect<unsigned> area) {
  double grass = 0;
  for (unsigned y = area.top; y < area.top + area.height; ++y) {
    for (unsigned x = area.left; x < area.left + area.width; ++x) {
      const sf::Color pixel = image.getPixel(x, y);
      if (pixel.g > 140 && pixel.r < 130 && pixel.b < 100) ++grass;
    }
  }
  return grass / (area.width * area.height);
}

}  // namespace

TEST_CASE("real keys move the player and kick the ball") {
  const ScratchFolder folder;
  const std::string scenario =
      folder.write("s.yaml", "seconds: 600\nball: {pos: [-29.3, 0, 0]}\nplayers: {H7: {pos: [-30, 0]}}");
  Process game{play({"--scale", "1", "--scenario", scenario})};
  await_first_ticks(game);

  keyboard("keydown", "Up");
  await(game, "frame", [](const Json& frame) { return frame["players"][0]["pos"][1] > 2; });
  keyboard("keyup", "Up");
  keyboard("keydown", "Right");
  await(game, "frame", [](const Json& frame) { return frame["players"][0]["pos"][0] > -26; });
  keyboard("key", "c");
  const Json shot = await(game, "touch", [](const Json& touch) { return touch["kind"] == "shot"; });
  keyboard("keyup", "Right");
  CHECK(shot["vel"][0] > 15);
  quit(game);
}

TEST_CASE("a person kicks off, plays to a result and has a rematch") {
  Process game{play({"--scale", "1", "--minutes", "0.02", "--set", "match.break_pause=0.5", "--set",
                     "match.full_time_pause=0.2", "--set", "buttons.restart_limit=30"})};
  await_first_ticks(game);
  keyboard("key", "x");
  CHECK(await(game, "touch")["player"] == "H7");
  CHECK(await(game, "result")["seed"] == 1);
  REQUIRE(Process{{"xdotool", "sleep", "1.5", "key", "Return"}}.finish().status == 0);
  CHECK(await(game, "match")["seed"] == 2);
  CHECK(await(game, "frame")["phase"] == "kick_off");
  quit(game);
}

TEST_CASE("the picture is 640x360, scaled by a whole number") {
  const sf::Image small = screenshot({"--watch", "--at", "200", "--scale", "1"}).image;
  const sf::Image large = screenshot({"--watch", "--at", "200", "--scale", "2"}).image;
  REQUIRE(small.getSize() == sf::Vector2u{640, 360});
  REQUIRE(large.getSize() == sf::Vector2u{1280, 720});
  CHECK(share_of_grass(small, {0, 0, 640, 360}) > 0.5);
  int different = 0;
  for (unsigned y = 0; y < 720; ++y) {
    for (unsigned x = 0; x < 1280; ++x) different += large.getPixel(x, y) != small.getPixel(x / 2, y / 2) ? 1 : 0;
  }
  CHECK(different == 0);
}

TEST_CASE("the keys are shown before kick-off, to a person and not to a spectator") {
  const sf::Rect<unsigned> card{220, 280, 200, 50};
  CHECK(share_of_grass(screenshot({"--scale", "1"}).image, card) < 0.05);
  CHECK(share_of_grass(screenshot({"--scale", "1", "--watch"}).image, card) > 0.7);
}

TEST_CASE("the overlay draws over the match and changes nothing in it") {
  const Screenshot closed = screenshot({"--watch", "--at", "600", "--scale", "1"});
  const Screenshot open = screenshot({"--watch", "--at", "600", "--scale", "1", "--overlay"});
  const sf::Rect<unsigned> panel{100, 100, 200, 150};
  CHECK(share_of_grass(closed.image, panel) > 0.5);
  CHECK(share_of_grass(open.image, panel) < 0.05);
  CHECK(open.trace == closed.trace);
}

}  // namespace toepoke::testing
