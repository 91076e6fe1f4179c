// A whole couch night in the real program, with virtual gamepads.
#include <csignal>
#include <map>
#include <ranges>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "platform/user_files.hpp"
#include "saves/night_file.hpp"
#include "screens/sitting.hpp"

namespace toepoke::testing {
namespace {

using Json = nlohmann::json;

void know_five_people() {
  people::Household household;
  for (const char* name : {"Ann", "Bo", "Cy", "Zoë", "Maximilian M"}) {
    const auto id = static_cast<PersonId>(household.profiles.size()) + 1;
    household.profiles.push_back({id, name, {"mop", "grey", "tan"}, household.rarest_marker()});
  }
  platform::save_file(saves::profiles_file(), saves::profiles_text(household));
  platform::save_file(saves::settings_file(), "version: 2\ngoal_replays: false\n");
}

std::string presses(std::initializer_list<std::string_view> buttons, int pad = 2) {
  std::string steps;
  for (const std::string_view button : buttons) steps += fmt::format("- {{press: [{}], pads: [{}]}}\n", button, pad);
  return steps;
}

// Three of the pads shoot or slide for the first twelve seconds, so that there are goals.
std::string playing() {
  std::string steps = "- {expect: match}\n";
  for (int turn = 0; turn < 12; ++turn) {
    steps += "- {press: [b], pads: [2, 3, 4]}\n- {wait: 60}\n";
  }
  return steps;
}

std::string to_the_result() { return playing() + "- {until: full_time}\n- {wait: 70}\n"; }
std::string to_couch_night() { return "- {plug: [1, 2, 3, 4]}\n" + presses({"down", "down", "a"}); }

// Five start a night of twenty minutes in the cage, and play two matches with one press between them. A sixth comes,
// and types AB. In the third match a pad is unplugged, and a spare takes its place.
std::string first_sitting() {
  return to_couch_night() +
         presses({"a", "a", "right", "right", "a", "right", "a", "right", "a", "right", "a", "right", "a", "start"}) +
         presses({"up", "up", "up", "up", "left", "up", "up", "up", "left", "left", "left", "up", "up", "up", "a"}) +
         "- {expect: night}\n" + presses({"a"}) + to_the_result() + presses({"a"}) + to_the_result() +
         presses({"b", "down", "a", "a", "a", "right", "a", "start", "start", "a"}) +
         "- {wait: 600}\n- {plug: [5], model: playstation}\n- {unplug: [1]}\n" +
         "- {until: unplugged}\n- {wait: 70}\n" + presses({"a"}, 5) + "- {until: pause}\n" + presses({"start"}) +
         to_the_result() + presses({"a"}) + "- {wait: 72000}\n";
}

std::string second_sitting() {
  return to_couch_night() + presses({"a", "a"}) + to_the_result() + presses({"a"}) + to_the_result() +
         presses({"b", "up", "a", "down", "a"}) + "- {until: podium}\n";
}

// The results that it prints. It is killed as that match begins, if it comes to it.
std::vector<Json> sit(const ScratchFolder& folder, const std::string& script, int killed_in) {
  Process game{{built("toepoke"), "--scale", "1", "--mute", "--seed", "1", "--trace", "-", "--every", "60",
                "--pad-script", folder.write("script.txt", script)}};
  std::vector<Json> results;
  for (int matches = 0; const auto text = game.read_line();) {
    const Json line = Json::parse(*text);
    if (line["type"] == "result") results.push_back(line);
    if (line["type"] != "match" || ++matches < killed_in) continue;
    game.signal(SIGKILL);
    return results;
  }
  const Process::Outcome outcome = game.finish();
  CHECK(outcome.status == 0);
  CHECK(outcome.err == "");
  return results;
}

struct Line {
  people::Record record;
  int difference = 0;
  int goals = 0;
};

std::map<std::string, Line> table_from(const std::vector<Json>& results) {
  std::map<std::string, Line> table;
  for (const Json& result : results) {
    for (const Json& seat : result["seats"]) {
      Line& line = table[seat["name"]];
      const int margin =
          (result["score"][0].get<int>() - result["score"][1].get<int>()) * (seat["team"] == "home" ? 1 : -1);
      line.record.won += margin > 0 ? 1 : 0;
      line.record.drawn += margin == 0 ? 1 : 0;
      line.record.lost += margin < 0 ? 1 : 0;
      line.difference += margin;
      line.goals += seat["goals"].get<int>();
    }
  }
  return table;
}

}  // namespace

TEST_CASE_FIXTURE(
    Sitting,
    "six people rotate on four pads through a late arrival, an unplugging and a crash, and the table is right") {
  know_five_people();
  std::vector<Json> results = sit(home, first_sitting(), 4);
  REQUIRE(results.size() == 3);
  std::ranges::copy(sit(home, second_sitting(), 99), std::back_inserter(results));
  REQUIRE(results.size() == 5);

  std::set<std::set<std::string>> partnerships;
  for (const Json& result : results) {
    REQUIRE(result["seats"].size() == 4);
    for (const int first : {0, 2})
      partnerships.insert(
          {result["seats"][first]["name"].get<std::string>(), result["seats"][first + 1]["name"].get<std::string>()});
  }
  CHECK(partnerships.size() >= 9);
  CHECK(std::ranges::any_of(results, [](const Json& result) { return result["score"][0] != result["score"][1]; }));

  choose("An evening of matches");
  choose("Who won them");
  type("Enter");
  run(100);
  type("Left");
  const widgets::Pen pen = console.draw(canvas, 1);
  const std::vector<std::string>& shown = pen.written();

  const std::map<std::string, Line> table = table_from(results);
  REQUIRE(table.size() == 6);
  const people::Household household = saves::read_profiles(files::Yaml::load(saves::profiles_file()));
  std::map<std::ptrdiff_t, double> merit_by_line;
  for (const auto& [name, line] : table) {
    const auto& [won, drawn, lost] = line.record;
    const auto row = std::ranges::find(shown, name);
    REQUIRE(shown.end() - row > 7);
    // A row's figures are written from the right.
    CHECK(fmt::to_string(fmt::join(row + 1, row + 8, " ")) ==
          fmt::format("{:.2f} {} {} {} {} {} {}", line.record.points_a_match(), line.goals, line.difference, lost,
                      drawn, won, line.record.played()));
    CHECK(std::ranges::find(household.profiles, name, &people::Profile::name)->record == line.record);
    if (line.record.played() >= 2) merit_by_line[row - shown.begin()] = line.record.points_a_match();
  }
  CHECK(std::ranges::is_sorted(std::views::values(merit_by_line), std::greater{}));
}

TEST_CASE_FIXTURE(Sitting, "idle pads are handed out first, and a night never plays on without a pad unasked") {
  for (const int pad : {4, 5}) pads.at(pad).emplace();
  for (const char* words : {"An evening of matches", "Say who is here", "Tick them off"}) choose(words);
  for (const char* key : {"Right", "Enter", "Enter", "Enter", "Enter", "Enter", "Enter", "Esc"}) type(key);
  go_to("The matches are fitted");
  for (int steps = 0; steps < 5; ++steps) type("Left");
  choose("It saves itself");
  type("Enter");
  run_until("full_time");
  run(70);
  CHECK(shows("Pad 6"));
  CHECK_FALSE(shows(" from"));

  for (const int pad : {1, 2, 3}) pads.at(pad).reset();
  run(1);
  press("a");
  REQUIRE(screen() == "missing_pad");
  choose("Fewer play");
  CHECK(game().seats().size() == 2);

  pads.at(input::pad_number(*console.roster.people().front().device)).reset();
  run(70);
  type("Esc");
  choose("It will have to be played again");
  CHECK(screen() == "night");
  CHECK(saves::read_night(files::Yaml::load(saves::saved_nights().at(0))).played() == 1);
}

TEST_CASE_FIXTURE(Sitting,
                  "guests play a cup on the two halves of a keyboard, to its podium, with one press between matches") {
  for (auto& pad : pads) pad.reset();
  choose("An evening of matches");
  choose("Say who is here");
  choose("Tick them off");
  for (const char* key : {"Right", "Enter", "Enter", "Enter", "Esc"}) type(key);
  go_to("A new partner each time");
  type("Left");
  go_to("Seven a side");
  type("Left");
  choose("It saves itself");
  CHECK(shows("Left keys"));

  for (const char* next : {"The final", "The podium"}) {
    type("Enter");
    REQUIRE(screen() == "match");
    CHECK(game().seats().size() == 2);
    CHECK(game().setup().match.is_final == (next == std::string_view{"The podium"}));
    for (int second = 0; second < 1800 && screen() != "full_time"; ++second) {
      for (const char* key : {"Period", "G"}) type(key);
      run(ticks_per_second);
    }
    run(70);
    REQUIRE(shows(next));
  }
  type("Enter");
  run(100);
  CHECK(screen() == "podium");
  CHECK(shows("wins the night!"));
}

}  // namespace toepoke::testing
