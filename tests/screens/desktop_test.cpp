// The real game among the other parts of a desktop: monitors, a window manager, a screen saver and a sound server.
#include "screens/desktop.hpp"

#include <cstring>

#include <fmt/format.h>

#include "screens/window.hpp"

namespace toepoke::testing {
namespace {

// An X server for one test, and a home for its settings. DISPLAY points at it.
class OwnDisplay {
 public:
  explicit OwnDisplay(const std::string& size)
      : server_{{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", size + "x24"}},
        name_{":" + server_.read_line().value()} {
    setenv("DISPLAY", name_.c_str(), 1);
  }

  // The command for a game that writes no trace, and so needs no reader.
  [[nodiscard]] std::vector<std::string> game(const std::vector<std::string>& arguments = {}) const {
    std::vector<std::string> command{"env",
                                     no_session_bus,
                                     "SDL_AUDIODRIVER=dummy",
                                     "XDG_CONFIG_HOME=" + home_.path().string(),
                                     "XDG_DATA_HOME=" + home_.path().string(),
                                     built("toepoke")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
  }

 private:
  ScratchFolder home_;
  Process server_;
  std::string name_;
};

bool is_inside(const sf::IntRect& area, const sf::IntRect& monitor) {
  sf::IntRect shared;
  return area.intersects(monitor, shared) && shared == area;
}

bool window_comes_to(const sf::IntRect& area) {
  return eventually([&] { return window_area() == area; });
}

// To within a pixel of all four edges.
bool picture_fills(const sf::IntRect& area) {
  const sf::Image picture = picture_of(area);
  const auto [width, height] = picture.getSize();
  const auto edges =
      std::to_array<sf::Vector2u>({{1, height / 2}, {width - 2, height / 2}, {width / 2, 1}, {width / 2, height - 2}});
  return std::ranges::none_of(edges, [&](sf::Vector2u at) { return picture.getPixel(at.x, at.y) == sf::Color::Black; });
}

std::string line_with(Process& process, const std::string& words) {
  while (const auto line = process.read_line()) {
    if (line->find(words) != std::string::npos) return *line;
  }
  FAIL("no line has ", words);
  return {};
}

std::string escaped_for_dbus(std::string_view text) {
  std::string escaped;
  for (const char byte : text) escaped += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
  return escaped;
}

Json frames_later(Process& game, int count) {
  return await(game, "frame", [&](const Json&) { return --count == 0; });
}

}  // namespace

TEST_CASE("desktop: the window takes most of the monitor in use, and F11 all of that one") {
  const sf::IntRect laptop{0, 0, 800, 600};
  const sf::IntRect television{800, 0, 1366, 768};
  const OwnDisplay display{"2166x768"};
  set_monitors({laptop, television});
  xdotool({"mousemove", "1400", "400"});
  const ScratchFolder folder;
  const Process manager{{"env", "XDG_CACHE_HOME=" + folder.path().string(), "openbox", "--sm-disable", "--config-file",
                         folder.write("rc.xml", R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
                           <keybind key="F9"><action name="ToggleFullscreen"/></keybind>
                           <keybind key="F10"><action name="Close"/></keybind></keyboard></openbox_config>)")}};
  REQUIRE(eventually(has_a_window_manager));

  Process game{display.game()};
  REQUIRE(eventually([] { return window_area().width > 0 && picture_fills(window_area()); }));
  const sf::IntRect windowed = window_area();
  CHECK(is_inside(windowed, television));
  CHECK(windowed.width * windowed.height > 0.7 * television.width * television.height);

  keyboard("key", "F11");
  CHECK(window_comes_to(television));
  CHECK(eventually([&] { return picture_fills(television); }));
  xdotool({"key", "--delay", "0", "F11", "F11", "F11"});
  CHECK(window_comes_to(windowed));

  // The desktop's own key counts too, and is remembered.
  keyboard("key", "F9");
  CHECK(window_comes_to(television));
  keyboard("key", "F10");
  CHECK(game.finish().status == 0);
  const Process next_launch{display.game()};
  REQUIRE(eventually([&] { return window_area() == television && picture_fills(television); }));
  keyboard("key", "F11");
  CHECK(window_comes_to(windowed));
}

TEST_CASE("desktop: a handheld's first start takes its whole screen, and a window is remembered if it is chosen") {
  const sf::IntRect screen{0, 0, 1280, 800};
  const OwnDisplay display{"1280x800"};
  sf::IntRect windowed;
  {
    const Process game{display.game()};
    REQUIRE(eventually([&] { return window_area() == screen && picture_fills({0, 40, 1280, 720}); }));
    keyboard("key", "F11");
    REQUIRE(eventually([&] { return window_area().width < screen.width; }));
    windowed = window_area();
  }
  const Process next_launch{display.game()};
  CHECK(window_comes_to(windowed));
}

TEST_CASE("desktop: with no window manager, it opens in the middle of a very wide screen") {
  const OwnDisplay display{"3840x1080"};
  const Process game{display.game({"--scale", "1"})};
  CHECK(window_comes_to({1600, 360, 640, 360}));
}

TEST_CASE("desktop: a volume key does not pause the match, or leave a key stuck") {
  const ScratchFolder folder;
  Process game{play({"--scale", "1", "--scenario", folder.write("s.yaml", lone_player)})};
  const auto volume_key = grab_key("XF86AudioRaiseVolume");
  await_first_ticks(game);
  const auto speed = [](const Json& frame) { return frame["players"][0]["vel"][1].get<double>(); };

  keyboard("keydown", "Up");
  await(game, "frame", [&](const Json& frame) { return speed(frame) > 4; });
  keyboard("key", "XF86AudioRaiseVolume");
  CHECK(speed(frames_later(game, 8)) > 4);
  xdotool({"keydown", "XF86AudioRaiseVolume", "keyup", "Up", "keyup", "XF86AudioRaiseVolume"});
  const Json stopped = await(game, "frame", [&](const Json& frame) { return speed(frame) < 0.1; });
  CHECK(stopped["players"][0]["pos"][1] < 18);  // and not by the wall
}

TEST_CASE("desktop: the pointer is hidden unless it has just moved, or the overlay is open") {
  const OwnDisplay display{"640x360"};
  const Process game{display.game({"play", "--watch"})};
  const auto is_hidden = [] { return !pointer_shows(); };
  REQUIRE(eventually([] { return picture_fills({0, 0, 640, 360}); }));
  CHECK(eventually(is_hidden));
  CHECK(eventually([] {
    xdotool({"mousemove", "100", "100", "mousemove", "200", "200"});
    return pointer_shows();
  }));
  CHECK(eventually(is_hidden));
  keyboard("key", "F1");
  CHECK(eventually(pointer_shows));
}

TEST_CASE("desktop: the screen saver is held off, until the person turns to another window") {
  const OwnDisplay display{"800x600"};
  const ScratchFolder folder;
  const std::string address = "unix:path=" + escaped_for_dbus((folder.path() / "bus").string());
  const std::string anything_goes = R"(<allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/>)";
  Process bus{
      {"dbus-daemon", "--print-address", "--config-file",
       folder.write("bus.xml",
                    fmt::format(R"(<busconfig><listen>{}</listen><policy context="default">{}</policy></busconfig>)",
                                address, anything_goes))}};
  REQUIRE(bus.read_line());
  Process monitor{{"dbus-monitor", "--address", address}};
  line_with(monitor, "NameLost");  // it is listening

  std::vector<std::string> command = display.game({"--scale", "1"});
  std::ranges::replace(command, std::string{no_session_bus}, "DBUS_SESSION_BUS_ADDRESS=" + address);
  const Process game{command};
  const std::string call = line_with(monitor, "interface=org.freedesktop.ScreenSaver; member=Inhibit");
  for (int time = 0; time < 2; ++time) {
    blank_the_screen();
    CHECK(eventually([] { return !screen_is_blank(); }));
  }

  // An inhibition ends as its caller leaves the bus.
  const std::size_t from = call.find("sender=") + std::strlen("sender=");
  const std::string caller = call.substr(from, call.find(' ', from) - from);
  xdotool({"search", "--maxdepth", "0", "", "windowfocus"});
  CHECK(line_with(monitor, "member=NameLost").find("destination=" + caller + " ") != std::string::npos);
}

TEST_CASE("desktop: with no audio device the game runs on, and says so in one line") {
  const OwnDisplay display{"640x360"};
  const ScratchFolder folder;
  std::vector<std::string> command = display.game({"play", "--pad-script", folder.write("wait.yaml", "- {wait: 60}")});
  std::ranges::replace(command, std::string{"SDL_AUDIODRIVER=dummy"}, std::string{"SDL_AUDIODRIVER=alsa"});
  command.insert(command.begin() + 1, "AUDIODEV=unplugged");
  const Process::Outcome outcome = Process{command}.finish();
  CHECK(outcome.status == 0);
  CHECK(outcome.err == "no audio device was found, so the game will be silent\n");
}

TEST_CASE("desktop: the sound follows a change of output, and outlives an unplugged one") {
  const OwnDisplay display{"640x360"};
  const ScratchFolder folder;
  const std::string socket = folder.path() / "socket";
  const auto beside_the_server = [&](std::vector<std::string> command) {
    command.insert(command.begin(),
                   {"env", "HOME=" + folder.path().string(), "XDG_CONFIG_HOME=" + folder.path().string(),
                    "XDG_DATA_HOME=" + folder.path().string(), "XDG_RUNTIME_DIR=" + folder.path().string(),
                    no_session_bus, "PULSE_SERVER=unix:" + socket, "SDL_AUDIODRIVER=pulseaudio"});
    return command;
  };
  const Process server{
      beside_the_server({"pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1", "-L",
                         "module-null-sink sink_name=speakers", "-L", "module-null-sink sink_name=headset", "-L",
                         "module-native-protocol-unix auth-anonymous=1 socket=" + socket})};
  const auto pactl = [&](std::vector<std::string> words) {
    words.insert(words.begin(), "pactl");
    return Process{beside_the_server(words)}.finish();
  };
  const auto comes_from = [&](int sink) {
    return eventually(
        [&] { return pactl({"list", "short", "sink-inputs"}).out.find(fmt::format("\t{}\t", sink)) == 1; });
  };
  constexpr int speakers = 0;
  constexpr int headset = 1;
  REQUIRE(eventually([&] { return pactl({"set-default-sink", "speakers"}).status == 0; }));

  const Process game{beside_the_server({built("toepoke")})};
  REQUIRE(eventually([] { return picture_fills({0, 0, 640, 360}); }));
  CHECK(comes_from(speakers));
  pactl({"set-default-sink", "headset"});
  CHECK(comes_from(headset));
  pactl({"unload-module", std::to_string(headset)});
  CHECK(comes_from(speakers));
}

}  // namespace toepoke::testing
