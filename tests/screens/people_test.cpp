// Names, markers and the rest of a profile, from the lobby to the result.
#include <set>

#include <fmt/format.h>

#include "screens/people/people_screens.hpp"
#include "screens/sitting.hpp"

namespace toepoke::testing {
namespace {

using input::pad_device;

struct Sofa : Sitting {
  PersonId know(const std::string& name, int rating = people::newcomers_rating) {
    const people::Profile profile{.id = static_cast<PersonId>(console.household().profiles.size()) + 1,
                                  .name = name,
                                  .face = {"mop", "grey", "tan"},
                                  .marker = console.household().rarest_marker(),
                                  .rating = rating};
    console.change_household([profile](people::Household& household) { household.profiles.push_back(profile); });
    return profile.id;
  }

  const SeatSetup& seat_on(int pad) { return console.roster.setup(console.roster.seat_of(pad_device(pad)).value()); }

  void take_name(int pad, PersonId id) {
    for (int steps = 0; steps < 20 && seat_on(pad).who.id != id; ++steps) {
      press("y", {pad});
      if (seat_on(pad).who.id != guest) press("right", {pad});
      press("a", {pad});
    }
    REQUIRE(seat_on(pad).who.id == id);
  }

  void leave_the_lobby() {
    for (int presses = 0; presses < 4 && screen() != "title"; ++presses) press("b", {0, 1, 2, 3});
    REQUIRE(screen() == "title");
  }

  void play_to_full_time() {
    run_until("full_time");
    run(70);
  }

  void click(std::string_view words) {
    const widgets::Pen pen = console.draw(canvas, 1);
    for (const widgets::HotSpot& spot : pen.hot_spots()) {
      const view::Pixel middle{spot.area.left + spot.area.width / 4, spot.area.top + spot.area.height / 2};
      console.point_at(middle);
      if (!shows(words)) continue;
      console.click(middle);
      return;
    }
    FAIL("nothing to click for ", words);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Sofa, "a name is picked out with one pad, accents and all, and is kept") {
  press("a");
  press("y");
  REQUIRE(screen() == "name");
  for (const char* button : {"right", "a", "down", "down", "down", "down", "down", "left", "a", "a", "b", "start"})
    press(button);
  press("a", {1});
  CHECK(seat_on(0).who.name == "BØ");
  CHECK(seat_on(1).who.title() == "Player 1");
  CHECK(saves::read_profiles(files::Yaml::load(saves::profiles_file())).profiles.at(0).name == "BØ");
}

TEST_CASE_FIXTURE(Sofa, "a typed name takes the keys that play as letters, stops at twelve, and is not made twice") {
  const PersonId known = know("XCV Zoë Long");
  type("Enter");
  for (const char* key : {"Space", "Left", "Left", "Enter"}) type(key);
  REQUIRE(screen() == "name");
  run(10);
  for (const char* key : {"X", "C", "V"}) type(key);
  for (const char32_t letter : std::u32string_view{U" xcv\x7f  \u540dzoe\u0308q\b longer"}) console.type(letter);
  type("Enter");
  CHECK(console.roster.people().front().setup.who.id == known);
  CHECK(console.household().profiles.size() == 1);
}

TEST_CASE_FIXTURE(
    Sofa, "a person's marker, assists and buttons go with him to another pad, and not to the next in his seat") {
  const PersonId ann = know("Ann");
  press("a");
  take_name(0, ann);
  const Identity her = seat_on(0).who;
  press("down");
  press("a");
  press("a");
  press("start");
  choose("See or change any key");
  type("Left");
  CHECK(shows("Ann's pad"));
  choose("Pass (hold");
  press("lb");
  type("Esc");
  choose("Leave this match");
  choose("The score will be lost");
  leave_the_lobby();

  press("a", {2});
  CHECK(seat_on(2).assists.pass == Assist::Full);
  press("a", {3});
  take_name(3, ann);
  CHECK(seat_on(3).who == her);
  CHECK(seat_on(3).assists.pass == Assist::Light);
  press("a", {0});
  CHECK(seat_on(0).who.id == guest);
  for (const int pad : {0, 3}) pads.at(pad)->set("lb", true);
  run(1);
  CHECK(console.devices.pad(pad_device(3)).holds(Button::Pass));
  CHECK_FALSE(console.devices.pad(pad_device(0)).holds(Button::Pass));
}

TEST_CASE_FIXTURE(Sofa, "guests keep their markers and assists, in whatever order they join next time") {
  press("a");
  for (const int pad : {1, 2}) press("a", {pad});
  press("up", {0});
  press("a", {0, 1, 2});
  leave_the_lobby();
  press("a", {2});
  press("a", {0});
  CHECK(seat_on(2).who.marker == 2);
  CHECK(seat_on(2).assists.pass == Assist::Full);
  CHECK(seat_on(0).who.marker == 0);
  CHECK(seat_on(0).assists.pass == Assist::Off);
}

TEST_CASE_FIXTURE(Sofa,
                  "eight people with the widest names join, are evened up and play, and a ninth is told why not") {
  for (int pad = usual_pads; pad <= max_seats; ++pad) pads.at(pad).emplace();
  console.settings.match = {.minutes = 1, .handicaps = true};
  press("a");
  for (int pad = 0; pad < max_seats; ++pad) {
    if (pad > 0) press("a", {pad});
    take_name(pad, know("MMMMMMMMMMM" + std::to_string(pad), pad % 2 == 0 ? 1400 : 800));
  }
  press("a", {max_seats});
  CHECK(shows("no room for anybody else"));
  press("rb");
  BySide<int> ratings;
  for (const SeatSetup& seat : console.roster.seats()) ratings[seat.side] += console.household().rating_of(seat.who.id);
  CHECK(ratings.home == ratings.away);

  press("a", {0, 1, 2, 3, 4, 5, 6, 7});
  CHECK(shows("MMMMMMMMMMM7"));
  press("a");
  CHECK(game().seats().size() == max_seats);
  play_to_full_time();
  CHECK(shows("Tackles"));
  CHECK(shows("MMMMMMMMMMM7"));
  for (const people::Profile& profile : console.household().profiles) CHECK(profile.record.played() == 1);
}

TEST_CASE_FIXTURE(Sofa, "rematches keep a running score and new handicaps, and partners change from the result") {
  const PersonId ann = know("Ann", 1400);
  console.settings.match = {.mode = "cage", .handicaps = true, .party = {.shootout_only = true}};
  press("a");
  for (const int pad : {1, 2}) press("a", {pad});
  take_name(0, ann);
  press("a", {0, 1, 2});
  press("a");
  CHECK(game().seats()[0].setup.handicap == 3);
  play_to_full_time();
  press("a");
  play_to_full_time();
  const people::Record series = console.evening.running_score.series();
  CHECK(series.played() == 2);
  CHECK(shows(fmt::format("Matches: {} - {}", series.won, series.lost)));
  CHECK(console.household().find(ann)->record == series);

  press("up");
  press("right", {2});
  press("b");
  press("a");
  REQUIRE(screen() == "match");
  CHECK(game().seats()[2].setup.side == Side::Away);
  play_to_full_time();
  CHECK(console.evening.running_score.series().played() == 1);
}

TEST_CASE_FIXTURE(Sofa, "the wheel gives each match another modifier, on top of those that were chosen") {
  console.settings.match = {.party = {.shootout_only = true}, .modifiers = {"turbo"}, .wheel = true};
  for (int presses = 0; presses < 3; ++presses) press("a");
  std::set<std::string> seen;
  for (int match = 0; match < 3; ++match) {
    REQUIRE(screen() == "wheel");
    run_until("match");
    CHECK(game().setup().match.modifiers.size() == 2);
    for (const ModifierShow& modifier : game().setup().match.modifiers) seen.insert(modifier.id);
    play_to_full_time();
    press("a");
  }
  CHECK(seen.size() == 4);
}

TEST_CASE_FIXTURE(Sofa, "every part of a person's looks has a dial, and each turn is saved") {
  know("Ann");
  const auto saved = [] { return saves::read_profiles(files::Yaml::load(saves::profiles_file())).profiles.at(0).face; };
  const people::Face before = saved();
  console.screens.open(profile_screen(console, console.household().profiles.at(0).id));
  run(2);
  type("Down");
  type("Enter");
  REQUIRE(screen() == "looks");
  for (int dial = 0; dial < 9; ++dial) {
    type("Right");
    type("Down");
  }
  const people::Face after = saved();
  CHECK(after.features == Features{Gender::Woman, Build::Slight, Headwear::Headband, Glasses::Spectacles});
  CHECK(after.skin != before.skin);
  CHECK(after.hairstyle != before.hairstyle);
  CHECK(after.hair != before.hair);
  CHECK(after.complexion != before.complexion);
  CHECK(after.headwear_colour == "white");
}

TEST_CASE_FIXTURE(Sofa, "with the mouse alone a profile is found, changed, and deleted only after a question") {
  know("Ann");
  click("An evening of matches");
  click("Names, faces");
  console.draw(canvas, 1);
  console.click(view::Pixel{320, 54});
  REQUIRE(screen() == "profile");
  click("slower and clumsier");
  CHECK(console.household().profiles.at(0).handicap == 1);

  click("Forgets this person");
  REQUIRE(screen() == "delete_profile");
  console.press_by_mouse(input::Nav::Back);
  CHECK(console.household().profiles.size() == 1);
  click("Forgets this person");
  click("cannot be undone");
  CHECK(screen() == "people");
  CHECK(saves::read_profiles(files::Yaml::load(saves::profiles_file())).profiles.empty());

  // The pointer is still moving as the window is closed.
  console.draw(canvas, 1);
  console.screens.close_all();
  console.point_at({100, 54});
  console.click({100, 54});
  CHECK(screen().empty());
}

TEST_CASE("an evening's wins stay with a person who changes name and marker") {
  screens::RunningScore score;
  PerSeat<SeatSetup> seats;
  seats.push_back({.side = Side::Home, .who = {0, "Ann", 7}});
  seats.push_back({.side = Side::Away, .who = {1}});
  score.add(seats, {{1, 0}, Side::Home});
  CHECK(score.wins_of({5, "Annie", 7}) == 1);
  CHECK(score.wins_of({0}) == 0);
}

}  // namespace toepoke::testing
