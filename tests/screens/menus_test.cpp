#include "catalogue/catalogue.hpp"
#include "files/text_file.hpp"
#include "game/hash.hpp"
#include "screens/sitting.hpp"

namespace toepoke::testing {

using namespace files;
using namespace catalogue;
using namespace saves;
using namespace input;
using namespace screens;

TEST_CASE_FIXTURE(Sitting, "a newcomer is at the kick-off in three presses, and has seen the controls") {
  const auto confirm = [&] { type("Enter"); };
  confirm();
  CHECK(shows("Slide tackle"));
  confirm();
  confirm();
  REQUIRE(screen() == "match");
  CHECK(game().match().referee.phase() == Phase::KickOff);
  CHECK(game().seats().size() == 1);
  CHECK(shows("Shoot/slide"));
  CHECK_FALSE(shows("Slide tackle"));  // the card would cover players
}

TEST_CASE_FIXTURE(Sitting, "the buttons are shown only until somebody has played with them, each layout in its turn") {
  console.settings.goal_replays = false;
  start_a_match();
  run(5 * ticks_per_second);
  CHECK(shows("Shoot/slide"));
  while (game().match().referee.clock < 31 * ticks_per_second) run(1);
  run_until("match");
  auto& match = dynamic_cast<MatchScreen&>(*console.screens.scene());
  match.start_again();
  CHECK(shows("Kick off"));
  CHECK_FALSE(shows("Shoot/slide"));

  console.roster.join(Device::Keys, {.side = Side::Away, .who = {1}});
  console.roster.join(Device::LeftKeys, {.side = Side::Away, .who = {2}});
  match.start_again();
  CHECK(shows("Shoot/slide"));
  const bool wasd_first = shows("W");
  run(4 * ticks_per_second);
  CHECK(shows("W") != wasd_first);
}

TEST_CASE_FIXTURE(Sitting, "at half time each side can change its tactics, and the break waits for them") {
  console.settings.match.minutes = 1;
  press("a", {0, 1});
  for (int presses = 0; presses < 2; ++presses) press("a", {0, 1});
  run_until("half_time");
  run(2 * ticks_per_second);
  const BySide<Team> before = game().setup().match.teams;

  REQUIRE(console.roster.count(Side::Away) == 1);
  press("x", {1});
  REQUIRE(screen() == "tactics");
  const Side his = console.roster.people()[*console.roster.seat_of(console.in_hand())].setup.side;
  for (const char* button : {"right", "down", "a"}) press(button, {1});
  CHECK(shows("Energy"));
  for (const char* button : {"b", "b"}) press(button, {1});
  run(10 * ticks_per_second);
  REQUIRE(screen() == "half_time");

  press("a");
  run(ticks_per_second);
  CHECK(game().match().referee.half == 2);
  CHECK(game().setup().match.teams[other(his)].formation_id == before[other(his)].formation_id);
  CHECK(game().setup().match.teams[his].formation_id != before[his].formation_id);
}

TEST_CASE_FIXTURE(Sitting, "four confirmations in one frame all count") {
  press("a", {0, 1, 2, 3});
  CHECK(console.roster.size() == 4);
  press("a", {0, 1, 2, 3});
  CHECK(screen() == "match_menu");
  press("a", {0, 1, 2, 3});
  REQUIRE(screen() == "match");
  CHECK(console.roster.count(Side::Home) == 2);
  press("start", {0, 1});
  CHECK(screen() == "pause");
}

TEST_CASE_FIXTURE(Sitting, "two on the keyboard and two on pads play on one side, each with his own assists") {
  type("Enter");
  type("Tab");
  press("a", {0});
  press("a", {1});
  type("A");
  type("S");
  press("left", {1});
  for (const char* key : {"Enter", "F"}) type(key);
  CHECK(screen() == "sides");
  press("a", {0, 1});
  type("Enter");
  REQUIRE(game().seats().size() == 4);
  for (const Seat& seat : game().seats()) CHECK(seat.setup.side == Side::Home);
  CHECK(game().seats()[0].setup.assists.pass == Assist::Full);
  CHECK(game().seats()[1].setup.assists.pass == Assist::Light);
}

TEST_CASE_FIXTURE(Sitting, "the lobby lists the data, plays what was chosen and remembers it") {
  press("a");
  press("a");
  go_to(console.catalogue().listings(FileKind::Mode).front().about);
  for (const Listing& mode : console.catalogue().listings(FileKind::Mode)) {
    CHECK(shows(mode.about));
    CHECK(shows("Offside") == (mode.id == "classic"));
    press("right");
  }
  go_to("For a first game");
  for (std::size_t level = 0; level < console.catalogue().listings(FileKind::Level).size() + 3; ++level) {
    press("right");
    CHECK(shows("CPU level"));
  }
  choose("slower and clumsier");
  choose("floodlights");
  choose("Play with these");

  const GameSetup& setup = game().setup();
  CHECK(setup.match.night);
  CHECK(setup.level.away.reaction < setup.level.home.reaction);
  CHECK(setup.match.player_tuning.home.movement.run_speed < setup.match.player_tuning.away.movement.run_speed);
  Settings next_time;
  CHECK_FALSE(SettingsStore{}.load(next_time));
  CHECK(next_time.match == console.settings.match);
  CHECK(next_time.match.cpu_level == "hard");
}

TEST_CASE_FIXTURE(Sitting, "offside, fouls and cards can each be switched off in the lobby") {
  console.settings.match.mode = "Classic";  // as somebody might type it into the file
  const auto laws_without = [this](std::string_view explanation) {
    console.settings.match.laws = {true, true, true};
    choose(explanation);
    choose("Play with these");
    const Laws laws = game().setup().match.mode.laws;
    type("Esc");
    choose("Leave this match");
    choose("The score will be lost");
    return std::array{laws.offside, laws.fouls, laws.cards};
  };
  type("Enter");
  type("Enter");
  go_to("Eleven a side");
  CHECK(laws_without("strikers may wait") == std::array{false, true, true});
  CHECK_FALSE(laws_without("any tackle goes")[1]);
  CHECK(laws_without("nobody is booked") == std::array{true, true, false});
}

TEST_CASE_FIXTURE(Sitting, "every team can be picked from the grid, with no name cut short") {
  press("a");
  press("a");
  choose("step through the teams");
  REQUIRE(screen() == "teams");
  const std::vector<Listing> teams = console.catalogue().listings(FileKind::Team);
  const auto reds = std::ranges::find(teams, "reds", &Listing::id) - teams.begin();
  for (std::size_t step = 1; step < teams.size(); ++step) {
    press("right");
    CHECK(shows(teams[(reds + step) % teams.size()].name));
  }
  press("a");
  CHECK(console.settings.match.team.home == teams[(reds + teams.size() - 1) % teams.size()].id);
}

TEST_CASE_FIXTURE(Sitting, "a choice that has gone since last time gives way with a notice, and the others stay") {
  MatchChoice& choice = console.settings.match;
  choice = {.mode = "cage", .team = {"brazil", "italy"}, .cpu_level = "hard", .minutes = 2};
  MatchChoice expected = choice;
  const auto lose = [&](std::string& chosen, std::string& becomes, const char* usual) {
    chosen = "gone";
    becomes = usual;
  };
  SUBCASE("a mode") { lose(choice.mode, expected.mode, "arcade"); }
  SUBCASE("a surface") { lose(choice.surface, expected.surface, ""); }
  SUBCASE("a team") { lose(choice.team.home, expected.team.home, "reds"); }
  SUBCASE("the CPU's level") { lose(choice.cpu_level, expected.cpu_level, "rookie"); }
  SUBCASE("a watched side's level") { lose(choice.level.away, expected.level.away, "normal"); }
  start_a_match();
  CHECK(shows("'gone' is missing"));
  CHECK(choice == expected);
}

TEST_CASE_FIXTURE(Sitting, "a first quick match is against rookie on either side, and a watched one is at normal") {
  BySide<std::string> expected{"normal", "normal"};
  SUBCASE("at home") {
    start_a_match();
    expected.away = "rookie";
  }
  SUBCASE("away") {
    for (const char* button : {"a", "right", "a", "a"}) press(button);
    expected.home = "rookie";
  }
  SUBCASE("watching") {
    choose("The CPU plays itself");
    choose("Play with these");
  }
  REQUIRE(screen() == "match");
  for (const Side side : both_sides) CHECK(game().setup().loaded_from->level[side] == expected[side]);
}

TEST_CASE_FIXTURE(Sitting, "a pad that has not joined does nothing") {
  start_a_match();
  for (const char* button : {"start", "a", "b", "right"}) press(button, {1});
  run(30);
  CHECK(screen() == "match");
  CHECK(game().match().referee.phase() == Phase::KickOff);
  pads[1].reset();
  run(2);
  CHECK(screen() == "match");
}

TEST_CASE_FIXTURE(Sitting, "people join, change sides and leave from the pause menu") {
  start_a_match();
  press("start");
  choose("Join, leave");
  press("a", {2});
  press("left", {2});
  press("right", {0});
  press("b");
  REQUIRE(game().seats().size() == 2);
  CHECK(game().seats()[0].setup.side == Side::Away);
  CHECK(game().seats()[1].setup.side == Side::Home);

  press("a");
  press("x");
  press("b", {2});
  choose("From nil-nil");
  choose("The score will be lost");
  REQUIRE(game().seats().size() == 1);
  CHECK(game().seats()[0].setup.side == Side::Home);
}

TEST_CASE_FIXTURE(Sitting, "an unplugged pad pauses the match and is named") {
  press("a");
  press("a", {1});
  press("a", {0, 1});
  press("a");
  pads[1].reset();
  run(1);
  const Tick stopped_at = game().match().tick;
  run(90);
  CHECK(shows("Player 2's pad is unplugged"));
  CHECK(game().match().tick == stopped_at);

  SUBCASE("a spare takes the seat") {
    press("a", {3});
    CHECK(console.roster.size() == 2);
    press("start", {3});
  }
  SUBCASE("the others carry on without him") {
    press("b");
    CHECK(game().seats().size() == 1);
    press("start");
  }
  CHECK(screen() == "match");
}

TEST_CASE_FIXTURE(Sitting, "losing the focus pauses, lets go of the keys and deafens the pads") {
  start_a_match();
  console.devices.key("Right", true);
  console.lose_focus();
  CHECK(console.devices.pad(Device::Keys).move == Vec2{});
  press("start");
  CHECK(screen() == "pause");
  console.gain_focus();
  press("start");
  CHECK(screen() == "match");
}

TEST_CASE_FIXTURE(Sitting, "a paused game is drawn four times a second, and at once after a press") {
  const auto frames_in_a_second = [this] {
    int frames = 0;
    for (Tick tick = 0; tick < ticks_per_second; ++tick) {
      run(1);
      if (!console.needs_drawing()) continue;
      console.draw(canvas, 1);
      ++frames;
    }
    return frames;
  };
  start_a_match();
  CHECK(frames_in_a_second() == ticks_per_second);
  press("start");
  frames_in_a_second();
  CHECK(frames_in_a_second() == 4);
  press("down");
  CHECK(console.needs_drawing());
}

TEST_CASE_FIXTURE(Sitting, "skipping celebrations and breaks leaves the match as it would have been") {
  console.settings.match = {.level = {"legend", "rookie"}, .handicap = {0, heaviest_handicap}, .minutes = 2};
  choose("The CPU plays itself");
  type("Enter");
  Game watched{std::make_shared<const GameSetup>(game().setup()), game().seed()};
  Tick spent = 0;
  for (; screen() != "full_time"; spent += 2) press("a");
  while (watched.match().tick < game().match().tick) watched.tick();
  CHECK(hash_of(watched) == hash_of(game()));
  CHECK(spent < game().match().tick - 100);
  REQUIRE(watched.match().referee.score.home > 0);
  CHECK(shows("Possession"));
}

TEST_CASE_FIXTURE(Sitting, "a key that is in use is swapped, and the new one plays") {
  choose("Sound, speed");
  choose("Change any key");
  choose("Slide tackle");
  type("X");
  CHECK(shows("Swapped: pass (Keyboard) is now C."));
  console.devices.key("X", true);
  CHECK(console.devices.pad(Device::Keys).buttons == Pad::bit(Button::Shoot));
}

TEST_CASE_FIXTURE(Sitting, "an unknown pad is taught its buttons once, and then works like any other") {
  pads[4].emplace(PadModel::Unknown);
  run(1);
  press("y", {4});
  REQUIRE(screen() == "mapping");
  for (const Vec2 push : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}}) {  // its stick is wired backwards
    for (const Vec2 tilt : {push, Vec2{}}) {
      pads[4]->tilt(tilt);
      run(1);
    }
  }
  for (const char* button : {"y", "y", "x", "b", "a", "y", "rt"}) {
    CHECK(shows("Press"));
    press(button, {4});
  }
  REQUIRE(screen() == "title");
  CHECK(read_text_file(home.path() / "toepoke/gamecontrollerdb.txt")
            .find("lefty:a1,leftx:a0~,a:b3,b:b2,x:b1,start:b0,"
                  "rightshoulder:+a5,") != std::string::npos);
  press("y", {4});
  REQUIRE(screen() == "sides");
  pads[4]->tilt({-1, 0});
  run(1);
  CHECK(console.roster.count(Side::Away) == 1);
}

TEST_CASE_FIXTURE(Sitting, "a pad rumbles for a goal, unless that is switched off") {
  SUBCASE("on") {}
  SUBCASE("off") { console.settings.rumble = false; }
  const Yaml rolling_in =
      Yaml::parse("{seconds: 3, ball: {pos: [36, 0, 0], vel: [9, 0, 0]}, players: {H7: {pos: [0, 0], seat: 1}}}", "");
  const auto setup = std::make_shared<const GameSetup>(load_setup({.scenario = rolling_in}));
  console.roster.fill(setup->seats);
  console.screens.open(std::make_unique<MatchScreen>(console, MatchPlan{setup}));
  run(60);
  CHECK(pads[0]->rumbles() == (console.settings.rumble ? 1 : 0));
  CHECK(pads[1]->rumbles() == 0);
}

TEST_CASE_FIXTURE(Sitting, "a drill shows how after two misses, and earns a star when it is passed") {
  choose("Short drills");
  choose("Hit the net");
  for (int miss = 0; miss < 2; ++miss) {
    run(30);
    press("y");
    while (!shows("Try again")) run(60);
    run(75);
  }
  CHECK(shows("Watch"));
  press("start");
  choose("Back to the list");

  choose("Find a team-mate");
  for (const Vec2 aim : {Vec2{1, 0}, Vec2{0.7, 0.7}}) {
    run(30);
    pads[0]->tilt(aim);
    press("a");
    run(10);
    pads[0]->tilt({});
    run(200);
  }
  CHECK(screen() == "practice");
  CHECK(console.settings.drills_passed == std::set<std::string>{"pass"});
}

}  // namespace toepoke::testing
