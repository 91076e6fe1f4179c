// The real program in a real window, with real key events. Progress is read from its trace, never from a clock.
#pragma once

#include <functional>

#include <SFML/Graphics/Image.hpp>
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace toepoke::testing {

using Json = nlohmann::json;

// For `env`: a test must not hold off the screen saver of the desktop that it is run from.
inline constexpr const char* no_session_bus = "DBUS_SESSION_BUS_ADDRESS=disabled:";

inline std::vector<std::string> play(const std::vector<std::string>& arguments) {
  use_virtual_display();
  std::vector<std::string> command{
      "env", "SDL_AUDIODRIVER=dummy", no_session_bus, built("toepoke"), "play", "--seed", "1", "--trace", "-"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

inline constexpr const char* lone_player = "seconds: 600\nball: {pos: [-29.3, 0, 0]}\nplayers: {H7: {pos: [-30, 0]}}";

inline void xdotool(std::vector<std::string> command) {
  command.insert(command.begin(), "xdotool");
  REQUIRE(Process{command}.finish().status == 0);
}

inline void keyboard(const std::string& action, const std::string& key) { xdotool({action, key}); }

// Gives up after ten seconds of the game's time.
inline Json await(Process& game, const std::string& type, const std::function<bool(const Json&)>& wanted = {}) {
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

inline void await_first_ticks(Process& game) {
  await(game, "frame", [](const Json& frame) { return frame["tick"] > 6; });
}

inline void quit(Process& game) {
  xdotool({"key", "Escape", "Up", "Return", "Up", "Return"});
  CHECK(game.finish().status == 0);
}

struct Screenshot {
  sf::Image image;
  std::string trace;
};

inline Screenshot screenshot(std::vector<std::string> arguments) {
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
inline double share_of_grass(const sf::Image& image, sf::Rect<unsigned> area) {
  double grass = 0;
  for (unsigned y = area.top; y < area.top + area.height; ++y) {
    for (unsigned x = area.left; x < area.left + area.width; ++x) {
      const sf::Color pixel = image.getPixel(x, y);
      if (pixel.g > 100 && pixel.g > pixel.r + 40 && pixel.g > pixel.b + 30) ++grass;  // in sun or in shade
    }
  }
  return grass / (area.width * area.height);
}

}  // namespace toepoke::testing
