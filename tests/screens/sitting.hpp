// The whole game with no window and no clock, worked through virtual gamepads and read from what its pen writes.
#pragma once

#include <SFML/Graphics/RenderTexture.hpp>
#include <doctest/doctest.h>

#include "input/virtual_pad.hpp"
#include "screens/console.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/menus/menus.hpp"
#include "support/process.hpp"

namespace toepoke::testing {

// A base class, because these have to exist before the console.
struct Room {
  Room() { use_virtual_display(); }
};

constexpr int usual_pads = 4;

struct Sitting : Room {
  ScratchHome home;
  sf::RenderTexture canvas;
  screens::Console console{1, true};
  std::array<std::optional<input::VirtualPad>, max_seats + 1> pads;
  Tick ticks_run = 0;

  Sitting() {
    REQUIRE(canvas.create(view::screen_width, view::screen_height));
    console.settings.walk_outs = false;  // most tests want the kick-off at once
    console.screens.open(screens::title_screen(console));
    for (int pad = 0; pad < usual_pads; ++pad) pads.at(pad).emplace();
    run(1);
  }

  void run(Tick ticks) {
    for (; ticks > 0; --ticks) {
      console.read_presses();
      console.tick();
      ++ticks_run;
    }
  }

  void run_until(std::string_view wanted) {
    for (Tick tick = 0; tick < 600 * ticks_per_second && screen() != wanted; ++tick) run(1);
    REQUIRE(screen() == wanted);
  }

  // On all of those pads, in one frame.
  void press(std::string_view button, std::initializer_list<int> on = {0}) {
    for (const bool down : {true, false}) {
      for (const int pad : on) pads.at(pad)->set(button, down);
      run(1);
    }
  }

  void type(const std::string& key) {
    for (const bool down : {true, false}) {
      console.devices.key(key, down);
      run(1);
    }
  }

  // Moves down a menu until its explanation holds those words.
  void go_to(std::string_view words) {
    for (int row = 0; row < 30 && !shows(words); ++row) type("Down");
    REQUIRE_MESSAGE(shows(words), words);
  }

  void choose(std::string_view words) {
    go_to(words);
    type("Enter");
  }

  // The first pad against the CPU.
  void start_a_match() {
    for (int presses = 0; presses < 3; ++presses) press("a");
    REQUIRE(screen() == "match");
  }

  bool shows(std::string_view words) {
    const widgets::Pen pen = console.draw(canvas, 1);
    for (const std::string& text : pen.cut()) FAIL_CHECK("cut short on '", screen(), "': ", text);
    return std::ranges::any_of(pen.written(),
                               [&](const std::string& text) { return text.find(words) != std::string::npos; });
  }

  [[nodiscard]] std::string screen() const {
    return console.screens.empty() ? "" : std::string{console.screens.top().name()};
  }
  [[nodiscard]] const Game& game() const {
    return dynamic_cast<screens::MatchScreen&>(*console.screens.scene()).game();
  }
};

}  // namespace toepoke::testing
