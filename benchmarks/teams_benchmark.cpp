// Times the title and the team picker with no teams of a person's own, and with 1,500. It needs a display.
#include <chrono>
#include <cstdlib>
#include <fstream>

#include <SFML/Graphics/RenderTexture.hpp>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "screens/console.hpp"
#include "screens/menus/menus.hpp"
#include "screens/teams/team_picker.hpp"
#include "workshop/names.hpp"
#include "workshop/squad.hpp"
#include "workshop/surprises.hpp"

namespace toepoke {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point began) { return std::chrono::duration<double>(Clock::now() - began).count(); }

// Sixteen players each, with every look and rating given, in leagues of twenty.
class Installed {
 public:
  explicit Installed(std::int64_t count) {
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) setenv(variable, home_.c_str(), 1);
    fs::create_directories(home_ / "toepoke/teams");
    const catalogue::DataFiles files;
    Random random{1};
    for (int number = 0; number < count; ++number) {
      catalogue::TeamDocument team = workshop::new_team(workshop::any_club_name(random), {}, random, files);
      while (team.players.size() < 16) workshop::add_player(team, random, files);
      for (catalogue::PlayerEntry& player : team.players) workshop::make_somebody_else(player, team, random, files);
      workshop::dress_anew(team, random);
      team.league = fmt::format("League {}", number / 20);
      std::ofstream{home_ / fmt::format("toepoke/teams/{}.yaml", number)} << catalogue::team_text(team);
    }
  }
  Installed(const Installed&) = delete;
  Installed& operator=(const Installed&) = delete;
  ~Installed() {
    std::error_code gone;
    fs::remove_all(home_, gone);
  }

 private:
  fs::path home_ = fs::temp_directory_path() / fmt::format("toepoke-{}", Clock::now().time_since_epoch().count());
};

struct Session {
  Session() {
    canvas.create(view::screen_width, view::screen_height);
    console.screens.open(screens::title_screen(console));
    frame();
  }

  void frame() {
    console.read_presses();
    console.tick();
    console.draw(canvas, 1);
    canvas.display();
  }

  sf::RenderTexture canvas;
  screens::Console console{1, true};
};

void title(benchmark::State& state) {
  const Installed teams{state.range()};
  for ([[maybe_unused]] const auto iteration : state) {
    const Clock::time_point began = Clock::now();
    const Session session;
    state.SetIterationTime(seconds_since(began));
  }
}

// From the moment that the title is up: it opens, scrolls until every team has come, and then searches them.
void picker(benchmark::State& state) {
  const Installed teams{state.range()};
  Session session;
  screens::Console& console = session.console;
  const auto time = [&](const char* name, const auto& action) {
    const Clock::time_point began = Clock::now();
    action();
    session.frame();
    state.counters[name] = std::max(state.counters[name].value, seconds_since(began));
  };
  const auto press = [&](input::Nav nav) { console.screens.top().press({.nav = nav}); };
  const auto open = [&] {
    console.screens.open(screens::team_picker(console, "Teams", "", [](const std::string&) {}));
  };
  const Clock::time_point began = Clock::now();
  time("first open", open);
  while (console.catalogue().teams_unread() > 0) time("worst frame while reading", [&] { press(input::Nav::Down); });
  state.counters["all read after"] = seconds_since(began);
  for ([[maybe_unused]] const auto iteration : state) time("worst frame", [&] { press(input::Nav::Down); });
  time("find", [&] { press(input::Nav::Shoulder); });
  press(input::Nav::Confirm);
  for (int frame = 0; frame < 5; ++frame) session.frame();
  console.type(U'a');
  time("search", [&] { press(input::Nav::Confirm); });
  time("open", open);
}

BENCHMARK(title)->Arg(0)->Arg(1500)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(picker)->Arg(0)->Arg(1500)->Iterations(600)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace toepoke
