#include "screens/window.hpp"

#include <SFML/Graphics/RectangleShape.hpp>

#include "screens/pixel_window.hpp"

namespace toepoke::testing {

using namespace platform;
using namespace screens;

TEST_CASE("real keys move the player and kick the ball") {
  const ScratchFolder folder;
  const std::string scenario = folder.write("s.yaml", lone_player);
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

TEST_CASE("keys go by their place, whatever the layout prints on them") {
  const ScratchFolder folder;
  const std::string scenario = folder.write("s.yaml", lone_player);
  use_virtual_display();
  for (const char* layout : {"fr", "ru", "us"}) {
    REQUIRE(Process{{"setxkbmap", layout}}.finish().status == 0);
    Process game{play({"--scale", "1", "--scenario", scenario})};
    await_first_ticks(game);
    keyboard("keydown", "25");  // X11's code for the key where a US keyboard has W
    const Json frame = await(game, "frame", [](const Json& line) { return line["players"][0]["pos"][1] > 2; });
    keyboard("keyup", "25");
    CHECK(frame["players"][0]["vel"][1] > 4);
    quit(game);
  }
}

TEST_CASE("the window can be resized and made full screen") {
  Process game{play({"--scale", "1", "--watch"})};
  const auto window_is = [&](const std::string& size) {
    for (int look = 0; look < 50; ++look) {
      await(game, "frame");
      const std::string geometry =
          Process{{"xdotool", "search", "--name", "Toepoke", "getwindowgeometry"}}.finish().out;
      if (geometry.find(size) != std::string::npos) return true;
    }
    return false;
  };
  REQUIRE(window_is("640x360"));
  xdotool({"search", "--name", "Toepoke", "windowsize", "500", "400"});
  CHECK(window_is("500x400"));
  for (const char* size : {"1280x720", "500x400"}) {
    await(game, "frame", [frames = 0](const Json&) mutable { return ++frames > 5; });  // until the window is listening
    keyboard("key", "F11");
    CHECK(window_is(size));
  }
}

TEST_CASE("a real loss of the focus pauses the match") {
  Process game{play({"--scale", "1"})};
  await_first_ticks(game);
  xdotool({"search", "--maxdepth", "0", "", "windowfocus", "sleep", "0.5"});
  xdotool({"search", "--name", "Toepoke", "windowfocus", "sleep", "0.5"});
  xdotool({"key", "Up", "Return", "Up", "Return"});  // Quit, if the pause menu is open
  CHECK(await(game, "result")["score"] == Json{0, 0});
  CHECK(game.finish().status == 0);
}

TEST_CASE("a person kicks off, plays to a result and has a rematch") {
  Process game{play({"--scale", "1", "--minutes", "0.02", "--set", "match.break_pause=0.5", "--set",
                     "match.full_time_pause=0.2", "--set", "buttons.restart_limit=30"})};
  await_first_ticks(game);
  keyboard("key", "x");
  CHECK(await(game, "touch")["player"] == "H7");
  CHECK(await(game, "result")["seed"] == 1);
  {
    // The result is deaf at first.
    const Process thumb{{"xdotool", "key", "--repeat", "600", "--repeat-delay", "100", "Return"}};
    CHECK(await(game, "match")["seed"] == 2);
  }
  keyboard("keyup", "Return");
  CHECK(await(game, "frame")["phase"] == "kick_off");
  quit(game);
}

TEST_CASE("the picture fills a window of any size, with crisp and even pixels") {
  use_virtual_display();
  const ScratchFolder folder;
  const std::string file = folder.path() / "stripes.png";
  for (const double scale : {1.25, 1.6, 1.975}) {
    const DisplayConnection display = connect_to_display();
    PixelWindow window{display, scale, false};
    window.canvas().clear(sf::Color::Blue);
    sf::RectangleShape stripe{{1, 360}};
    for (int x = 1; x < 640; x += 4) {
      stripe.setPosition(static_cast<float>(x), 0);
      window.canvas().draw(stripe);
    }
    window.show_canvas();
    window.save(file);
    sf::Image picture;
    REQUIRE(picture.loadFromFile(file));
    CHECK(picture.getPixel(0, 0).b == 255);
    CHECK(picture.getPixel(picture.getSize().x - 1, picture.getSize().y - 1).b == 255);

    // Every stripe has the same light in it, and only a pixel that an edge runs through is blended.
    std::vector<double> widths(160);
    int blurred = 0;
    for (unsigned x = 0; x < picture.getSize().x; ++x) {
      const int white = picture.getPixel(x, 100).r;
      widths.at(static_cast<std::size_t>(x / scale / 4 + 0.125) % widths.size()) += white / 255.0;
      const bool on_an_edge = std::floor(x / scale) != std::floor((x + 1) / scale);
      if (!on_an_edge && white > 2 && white < 253) ++blurred;
    }
    CHECK(std::ranges::min(widths) > scale - 0.05);
    CHECK(std::ranges::max(widths) < scale + 0.05);
    CHECK(blurred == 0);
  }
}

TEST_CASE("--scale gives exactly that many pixels for each of the picture's 640x360") {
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

TEST_CASE("the keys are shown before kick-off, clear of the players, to a person and not to a spectator") {
  const sf::Rect<unsigned> footer{220, 343, 200, 16};
  const sf::Image playing = screenshot({"--scale", "1"}).image;
  CHECK(share_of_grass(playing, footer) < 0.05);
  CHECK(share_of_grass(playing, {220, 280, 200, 50}) > 0.7);
  CHECK(share_of_grass(screenshot({"--scale", "1", "--watch"}).image, footer) > 0.7);
}

TEST_CASE("a real mouse works the pause menu, and real keys type a name with an accent") {
  const ScratchHome home;
  Process game{play({"--scale", "2"})};
  await_first_ticks(game);
  xdotool({"key", "Escape", "sleep", "0.5"});
  // Players is the third of the pause menu's eight rows.
  xdotool({"search", "--name", "Toepoke", "mousemove", "--window", "%1", "640", "296", "sleep", "0.3", "click", "1",
           "sleep", "0.5"});
  xdotool(
      {"key", "space", "sleep", "0.5", "key", "--delay", "200", "Z", "o", "x", "BackSpace", "ediaeresis", "Return"});
  xdotool({"key", "--delay", "100", "Escape", "Escape"});
  xdotool({"sleep", "0.3", "key", "Escape", "Up", "Return", "Up", "Return"});
  const Process::Outcome outcome = game.finish();
  CHECK(outcome.status == 0);
  CHECK(outcome.out.find(R"("name":"Zoë")") != std::string::npos);
}

}  // namespace toepoke::testing
