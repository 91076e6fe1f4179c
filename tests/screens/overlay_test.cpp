// The overlay in a real 1280x720 window, worked with the real mouse and keys.
#include <set>

#include <fmt/format.h>

#include "catalogue/match_options.hpp"
#include "overlay/layout.hpp"
#include "screens/desktop.hpp"
#include "screens/sitting.hpp"
#include "screens/window.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace catalogue;
using namespace overlay;
using namespace screens;

// Pixels of the window.
constexpr Vec2 weights_tab{1143, 143};
constexpr Vec2 search_box{1100, 173};
constexpr Vec2 first_slider_under_a_decision{1150, 599};
constexpr Vec2 play_it_again{1170, 370};
constexpr Vec2 take_over{536, 536};
constexpr Vec2 decisions_dropdown{1100, 173};
constexpr Vec2 first_slider_found{1200, 247};
constexpr Vec2 away_filter{1042, 197};
constexpr Vec2 both_filter{951, 197};
constexpr Vec2 home_filter{997, 197};
constexpr Vec2 name_box{1100, 698};
constexpr Vec2 lab_tab{1228, 143};
constexpr Vec2 home_in_the_lab{975, 197};
constexpr Vec2 play_them{1090, 257};
constexpr Area under_the_dropdown{{1100, 187}, {1, 1}};
constexpr Area transport{{0, 525}, {900, 25}};
constexpr Area edge_of_the_panel{{922, 300}, {2, 2}};
constexpr Area first_slider{{1050, 237}, {210, 20}};
constexpr Area foot_of_the_panel{{925, 650}, {350, 65}};
constexpr Area lab_result{{1060, 274}, {4, 1}};

// A7 runs at H3, who goes to meet him. H4 has A6 to think about.
constexpr const char* two_on_two = R"(
seconds: 1
ball: {pos: [-10.7, 0, 0]}
players: {H3: {pos: [-17, 0]}, H4: {pos: [-22, 12]}, A6: {pos: [-20, 16]}, A7: {pos: [-10, 0]}})";

void point_at(Vec2 pixel) {
  xdotool({"mousemove", "--window",
           Process{{"xdotool", "search", "--name", "Toepoke"}}.read_line().value_or("no window"),
           fmt::format("{:.0f}", pixel.x), fmt::format("{:.0f}", pixel.y)});
}

void click(Vec2 pixel) {
  point_at(pixel);
  xdotool({"click", "1"});
}

void drag(Vec2 from, Vec2 to) {
  point_at(from);
  xdotool({"mousedown", "1"});
  point_at(to);
  xdotool({"mouseup", "1"});
}

void enter(const std::string& text) {
  xdotool({"type", text});
  keyboard("key", "Return");
}

Vec2 on_the_board(Vec2 place) {
  const Pitch& pitch = default_setup().match.mode.pitch;
  return board_lens(lay_out({1280, 720}), {pitch.length, pitch.width}).pixel(at_height(place, 0));
}

Json await_last_frame(Process& game) {
  return await(game, "frame", [](const Json& frame) { return frame["tick"] == 60; });
}

Vec2 place_of(const Json& frame, int player) {
  return {frame["players"][player]["pos"][0], frame["players"][player]["pos"][1]};
}

int pixels_that_differ(const sf::Image& a, const sf::Image& b, sf::Rect<unsigned> area) {
  int different = 0;
  for (unsigned y = area.top; y < area.top + area.height; ++y) {
    for (unsigned x = area.left; x < area.left + area.width; ++x)
      different += a.getPixel(x, y) != b.getPixel(x, y) ? 1 : 0;
  }
  return different;
}

// These read the screen, which the window fills.
sf::Image picture_in(const Area& area) {
  return picture_of(sf::IntRect{sf::Rect<double>{area.corner.x, area.corner.y, area.size.x, area.size.y}});
}

std::string pixels_in(const Area& area) {
  const sf::Image picture = picture_in(area);
  return {picture.getPixelsPtr(),
          picture.getPixelsPtr() + std::ptrdiff_t{4} * picture.getSize().x * picture.getSize().y};
}

bool has_a_pixel(const Area& area, const std::function<bool(sf::Color)>& wanted) {
  const sf::Image picture = picture_in(area);
  for (unsigned y = 0; y < picture.getSize().y; ++y) {
    for (unsigned x = 0; x < picture.getSize().x; ++x) {
      if (wanted(picture.getPixel(x, y))) return true;
    }
  }
  return false;
}

bool overlay_shows() {
  return has_a_pixel(edge_of_the_panel, [](sf::Color pixel) { return pixel == sf::Color{28, 23, 47}; });
}

bool dropdown_shows() {
  return has_a_pixel(under_the_dropdown, [](sf::Color pixel) { return pixel == sf::Color{17, 13, 30}; });
}

bool says_saved() {
  return has_a_pixel(foot_of_the_panel,
                     [](sf::Color pixel) { return pixel.g > pixel.r + 60 && pixel.g > pixel.b + 40; });
}

// As a chip that is on, or a progress bar.
bool is_lit(sf::Color pixel) { return pixel.r + pixel.g + pixel.b > 350; }

bool shows_progress() { return has_a_pixel(lab_result, is_lit); }

// Waits until it is drawn as chosen.
void choose(Vec2 chip) {
  click(chip);
  const Area above_its_words{chip - Vec2{0, 9}, {1, 1}};
  REQUIRE(eventually([&] { return has_a_pixel(above_its_words, is_lit); }));
}

// The overlay at the end of `two_on_two`, in which the away side has the ball and a lower weight for keeping it.
struct Tuning : Room {
  ScratchHome home;
  Process game{play({"--scale", "2", "--watch", "--overlay", "--scenario", home.write("s.yaml", two_on_two),
                     "--minutes", "0.02", "--set", "home.carrier.keep=0.75", "--set", "away.carrier.keep=0.25"})};

  Tuning() {
    await(game, "result");
    REQUIRE(eventually(overlay_shows));
  }

  // Gives what the file has for that weight.
  [[nodiscard]] double save_as(const std::string& name) const {
    click(name_box);
    keyboard("key", "ctrl+a");
    enter(name);
    const std::string file = home.path() / "toepoke/weights" / (name + ".yaml");
    REQUIRE(eventually([&] { return std::filesystem::exists(file); }));
    return load_setup({.weights = {file, std::nullopt}}).ai.home.carrier.keep;
  }
};

MatchScreen& watch_a_goal(Sitting& sitting, MatchPlan plan) {
  plan.setup = std::make_shared<const GameSetup>(
      load_setup({.scenario = Yaml::parse("seconds: 2\nball: {pos: [30, 0, 0], vel: [20, 0, 0]}", "s")}));
  sitting.console.screens.open(std::make_unique<MatchScreen>(sitting.console, std::move(plan)));
  auto& match = dynamic_cast<MatchScreen&>(sitting.console.screens.top());
  sitting.run(1);
  match.toggle_overlay();
  sitting.run(3 * ticks_per_second);
  REQUIRE(match.game().finished());
  REQUIRE(sitting.screen() == "match");
  REQUIRE(match.card().teams.home.scorers.size() == 1);
  return match;
}

}  // namespace

TEST_CASE("overlay: a goal that is wound back and prevented is gone from the result") {
  Sitting sitting;
  MatchScreen& match = watch_a_goal(sitting, {});
  match.bench().seek(5);
  match.bench().apply(commands::PutBall{{0, 20}});
  match.toggle_overlay();
  sitting.run(3 * ticks_per_second);
  CHECK(sitting.screen() != "match");
  CHECK(match.game().match().referee.score.home == 0);
  CHECK(match.card().teams.home.scorers.empty());
}

TEST_CASE("overlay: a match that counts is counted once, however often it is seen again") {
  Sitting sitting;
  int results = 0;
  MatchScreen& match = watch_a_goal(sitting, {.record_result = [&](const Game&) { ++results; }});
  match.bench().seek(5);
  match.bench().apply(commands::PutBall{{0, 20}});
  match.bench().pause(false);
  sitting.run(3 * ticks_per_second);
  CHECK(match.game().finished());
  CHECK(match.card().teams.home.scorers.size() == 1);
  CHECK(results == 1);
}

TEST_CASE_FIXTURE(Sitting, "overlay: a watcher can take either side in turn, and handing back unseats nobody else") {
  choose("The CPU plays itself");
  while (screen() != "match") type("Enter");
  MatchScreen& match = *console.screens.find<MatchScreen>();
  run(200);
  match.bench().take_over(Side::Home, 3);
  match.bench().seek(100);
  match.bench().take_over(Side::Away, 10);
  CHECK(match.game().seats()[0].player == 10);

  console.roster.join(input::pad_device(1), {Side::Home});
  match.reseat();
  match.bench().hand_back();
  CHECK(match.game().seats().size() == 2);
}

TEST_CASE_FIXTURE(Sitting, "overlay: it opens on a drill, whose try begins again with the edits when it closes") {
  choose("Short drills");
  choose("Hit the net");
  PlayScreen& drill = *console.screens.find<PlayScreen>();
  drill.toggle_overlay();
  run(30);
  CHECK(drill.game().match().tick == 0);
  console.devices.key("Right", true);
  run(40);
  console.devices.key("Right", false);
  REQUIRE(drill.game().match().tick > 30);
  drill.bench().seek(10);
  CHECK(drill.game().match().tick == 10);
  drill.bench().dials().set("movement.run_speed", {}, 3);
  drill.toggle_overlay();
  run(30);
  CHECK(drill.game().match().tick == 0);
  CHECK(drill.game().setup().match.player_tuning.home.movement.run_speed == 3);
  CHECK(shows("It begins when you move"));
  type("Esc");
  choose("Back to the list");
  CHECK(screen() == "unsaved_edits");
}

TEST_CASE("overlay: while it holds the game still, most frames are not drawn") {
  Sitting sitting;
  sitting.start_a_match();
  auto& match = dynamic_cast<MatchScreen&>(sitting.console.screens.top());
  sitting.press("start");
  match.toggle_overlay();
  REQUIRE(sitting.screen() == "match");
  const Tick paused_at = match.game().match().tick;
  int drawn = 0;
  for (Tick tick = 0; tick < 300; ++tick) {
    sitting.run(1);
    if (!sitting.console.needs_drawing()) continue;
    sitting.console.draw(sitting.canvas, 1);
    ++drawn;
  }
  CHECK(drawn < 60);
  CHECK(match.game().match().tick == paused_at);
}

TEST_CASE("overlay: click a player and move his slider, and he decides otherwise") {
  const ScratchFolder folder;
  const std::string scenario = folder.write("s.yaml", two_on_two);
  Process game{
      play({"--scale", "2", "--watch", "--overlay", "--scenario", scenario, "--set", "home.cover.in_shape=0"})};
  const Json before = await_last_frame(game);

  xdotool({"key", "shift+F6", "F2"});
  click(on_the_board({-22, 12}));
  xdotool({"key", "F7", "sleep", "1"});
  drag(first_slider_under_a_decision, {1279, first_slider_under_a_decision.y});
  click(play_it_again);
  CHECK(await(game, "rewind")["tick"] == 0);
  CHECK(distance(place_of(await_last_frame(game), 1), place_of(before, 1)) > 0.5);

  // Just as if it had been set so from the start.
  const std::string from_the_start =
      Process{{built("toepoke"), "sim", "--json", "--scenario", scenario, "--set", "home.cover.in_shape=5"}}
          .finish()
          .out;
  CHECK(await(game, "result")["hash"] == Json::parse(from_the_start)["hash"]);
}

TEST_CASE("overlay: wind back, drag a player and take over with the keys") {
  const ScratchFolder folder;
  Process game{play({"--scale", "2", "--watch", "--overlay", "--scenario", folder.write("s.yaml", two_on_two)})};
  await(game, "result");

  xdotool({"key", "shift+F6", "F2"});
  drag(on_the_board({-10, 0}), on_the_board({20, -10}));
  click(on_the_board({-17, 0}));
  click(take_over);
  const Process thumb{{"xdotool", "key", "--repeat", "600", "--repeat-delay", "100", "Up"}};
  await(game, "rewind");
  const Json frame = await(game, "frame");
  keyboard("keyup", "Up");
  CHECK(within(place_of(frame, 3), {20, -10}, 0.5));
  CHECK(frame["players"][0]["seat"] == 1);
}

TEST_CASE("overlay: typing in it moves no player, and its Esc opens no menu") {
  const ScratchFolder folder;
  Process game{play({"--scale", "2", "--overlay", "--scenario", folder.write("s.yaml", lone_player)})};
  await_first_ticks(game);
  const auto a_while_later = [&] {
    return await(game, "frame", [frames = 0](const Json&) mutable { return ++frames > 20; });
  };
  const Json before = a_while_later();

  click(weights_tab);
  click(search_box);
  xdotool({"keydown", "w", "keydown", "Up", "type", "xc dx"});
  CHECK(place_of(a_while_later(), 0) == place_of(before, 0));
  xdotool({"keyup", "w", "keyup", "Up", "key", "Escape"});
  const Json after = a_while_later();
  CHECK(place_of(after, 0) == place_of(before, 0));
  CHECK(after["ball"]["pos"] == before["ball"]["pos"]);

  keyboard("keydown", "Up");
  await(game, "frame", [](const Json& frame) { return frame["players"][0]["pos"][1] > 2; });
  keyboard("keyup", "Up");
  quit(game);
}

TEST_CASE("overlay: Esc closes a dropdown and no more, and text boxes work after Esc and F1") {
  const Tuning tuning;
  keyboard("key", "F6");
  click(decisions_dropdown);
  REQUIRE(eventually(dropdown_shows));
  const std::string wound_back = pixels_in(transport);
  keyboard("key", "Escape");
  CHECK(eventually([] { return !dropdown_shows(); }));
  choose(weights_tab);
  CHECK((pixels_in(transport) == wound_back));

  // Just after a click, a key may still be meant for a text box.
  REQUIRE(eventually([] {
    if (overlay_shows()) xdotool({"key", "Escape", "sleep", "0.5"});
    return !overlay_shows();
  }));
  keyboard("key", "F1");
  REQUIRE(eventually(overlay_shows));
  CHECK(tuning.save_as("again") == 0.75);
}

TEST_CASE("overlay: what it says of each side's weights is so") {
  const Tuning tuning;
  click(weights_tab);
  CHECK(tuning.save_as("home") == 0.75);  // whoever has the ball

  click(search_box);
  enter("carrier.keep");
  const auto slider_for = [](Vec2 filter) {
    choose(filter);
    return pixels_in(first_slider);
  };
  const std::set<std::string> sliders{slider_for(home_filter), slider_for(both_filter), slider_for(away_filter)};
  CHECK(sliders.size() == 3);

  CHECK(tuning.save_as("away") == 0.25);
  CHECK(eventually(says_saved));
  click(first_slider_found);
  CHECK(eventually([] { return !says_saved(); }));

  click(lab_tab);
  click(play_them);
  REQUIRE(eventually(shows_progress));
  click(home_in_the_lab);
  CHECK(eventually([] { return !shows_progress(); }));
}

TEST_CASE("overlay: it leaves the whole picture in view, and changes nothing in the match") {
  const Screenshot closed = screenshot({"--watch", "--at", "600", "--scale", "1"});
  const Screenshot open = screenshot({"--watch", "--at", "600", "--scale", "2", "--overlay"});
  CHECK(open.trace == closed.trace);

  const OverlayLayout layout = lay_out({1280, 720});
  const sf::Vector2u size{sf::Vector2<double>{layout.picture.size.x, layout.picture.size.y}};
  CHECK(size.x > 900);
  CHECK(share_of_grass(open.image, {{0, 0}, size}) ==
        doctest::Approx(share_of_grass(closed.image, {0, 0, 640, 360})).epsilon(0.05));
  CHECK(share_of_grass(open.image, {size.x + 1, 0, 1279 - size.x, 720}) < 0.01);
}

TEST_CASE("overlay: a name is drawn in its own letters, whatever they are") {
  const ScratchFolder folder;
  const std::string scenario =
      folder.write("s.yaml", "seconds: 9\nball: {pos: [5, 0, 0]}\nplayers: {H1: {pos: [0, 0]}}");
  const auto with_a_keeper_called = [&](const std::string& name) {
    std::string players = fmt::format("{{name: '{}', role: keeper}}", name);
    for (int number = 2; number <= max_team_size; ++number) players += ", Ann";
    const std::string team =
        folder.write("t.yaml", fmt::format("name: T\nkit: {{shirt: red}}\nplayers: [{}]", players));
    return screenshot({"--watch", "--scale", "2", "--overlay", "--scenario", scenario, "--home", team}).image;
  };
  // A letter that the font lacked would be a question mark, and whatever ImGui took for a label would be hidden.
  const sf::Rect<unsigned> name_line{930, 58, 250, 22};
  const sf::Image unknown = with_a_keeper_called("%s%n##?");
  for (const char* letter : {"Ł", "ğ", "Ω", "Ж"})
    CHECK(pixels_that_differ(with_a_keeper_called(fmt::format("%s%n##{}", letter)), unknown, name_line) > 10);
}

}  // namespace toepoke::testing
