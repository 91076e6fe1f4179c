// The real program, run as a bot or a script would run it.
#include <map>
#include <sstream>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "support/process.hpp"

namespace toepoke::testing {
namespace {

using namespace files;

using Json = nlohmann::json;

std::vector<std::string> without_a_display(const std::vector<std::string>& arguments) {
  std::vector<std::string> command{"env", "-u", "DISPLAY", built("toepoke")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

Process::Outcome run(const std::vector<std::string>& arguments, const std::string& input = "") {
  Process process{without_a_display(arguments)};
  if (!input.empty()) process.write(input);
  return process.finish();
}

std::vector<Json> lines_of(const std::string& text) {
  std::vector<Json> lines;
  std::istringstream stream{text};
  for (std::string line; std::getline(stream, line);) lines.push_back(Json::parse(line));
  return lines;
}

void check_has(const Json& object, std::initializer_list<const char*> keys) {
  for (const char* key : keys) CHECK_MESSAGE(object.contains(key), std::string{key});
}

constexpr const char* dribbler = "seconds: 1\nball: {pos: [0.7, 0, 0]}\nplayers: {H7: {pos: [0, 0], seat: 1}}\n";

}  // namespace

TEST_CASE("one job and two give the same results, in order of seed") {
  const auto results = [](const char* jobs) {
    return run({"sim", "--json", "--matches", "5", "--seed", "010", "--minutes", "1", "--jobs", jobs});
  };
  const Process::Outcome one = results("1");
  CHECK(one.status == 0);
  CHECK(one.out == results("2").out);
  const auto lines = lines_of(one.out);
  REQUIRE(lines.size() == 5);
  CHECK(lines.front()["seed"] == 10);
  CHECK(lines.back()["seed"] == 14);
  CHECK(lines[0]["hash"] != lines[1]["hash"]);
}

TEST_CASE("a trace is a match line, then events and frames in order of tick, then a result") {
  const auto lines = lines_of(run({"sim", "--trace", "-", "--every", "30", "--away-level", "rookie"}).out);
  std::map<std::string, Json> first;
  std::map<std::string, int> count;
  int next_frame = 0;
  for (const Json& line : lines) {
    first.emplace(line["type"], line);
    ++count[line["type"]];
    if (!line.contains("tick")) continue;
    REQUIRE((line["tick"] <= next_frame && line["tick"] > next_frame - 30));
    if (line["type"] == "frame") next_frame += 30;
    if (line["type"] == "touch") REQUIRE(line.contains("on_target") == (line["kind"] == "shot"));
  }
  check_has(lines.front(), {"mode", "seed", "home", "away", "ball_radius", "top_speed"});
  check_has(lines.front()["pitch"], {"length", "width", "goal_width", "goal_height", "walls"});
  check_has(first["frame"], {"phase", "score", "home_attacks"});
  check_has(first["frame"]["ball"], {"pos", "vel", "held_by", "predicted"});
  check_has(first["frame"]["possession"], {"team", "player", "control", "balance"});
  check_has(first["frame"]["players"][13],
            {"id", "keeper", "pos", "vel", "state", "seat", "clip", "frame", "stamina", "time_to_ball"});
  check_has(first["touch"], {"player", "kind", "part", "clip", "frame", "ball", "vel"});
  check_has(first["goal"], {"team", "scorer", "own"});
  check_has(lines.back(), {"seed", "score", "shootout", "ticks", "hash", "stats"});
  CHECK(lines[1] == Json::parse(R"({"type":"restart","tick":0,"kind":"kick_off","team":"home","pos":[0,0]})"));
  CHECK(lines.back()["score"][0].get<int>() + lines.back()["score"][1].get<int>() == count["goal"]);
}

TEST_CASE("in a trace the ball arrives where it was predicted to, three seconds and a wall earlier") {
  const ScratchFolder folder;
  const std::string file = folder.write(
      "s.yaml", "seconds: 3\nsurface: reference\nball: {pos: [20, 10, 0], vel: [25, 20, 6], spin: [0, 0, 30]}");
  const auto lines = lines_of(run({"sim", "--scenario", file, "--trace", "-", "--every", "60"}).out);
  REQUIRE(lines.size() == 6);
  CHECK(lines[1]["possession"].is_null());
  for (std::size_t seconds = 1; seconds <= 3; ++seconds)
    CHECK(lines[1]["ball"]["predicted"][seconds - 1] == lines[1 + seconds]["ball"]["pos"]);
  CHECK(lines[4]["ball"]["pos"][1] < 20);
}

TEST_CASE("party flags reach the match, and a result has an entry for each of eight seats") {
  const Json result =
      lines_of(run({"sim", "--json", "--first-to", "2", "--modifier", "giant_goals", "--modifier", "turbo"}).out).at(0);
  CHECK(std::max(result["score"][0], result["score"][1]) == 2);
  CHECK(result["seats"] == Json::array());

  std::vector<std::string> command{"sim", "--json", "--shootout", "--seat-handicap", "9"};
  for (int seat = 0; seat < 8; ++seat) command.insert(command.end(), {"--seat", seat < 5 ? "home" : "away"});
  const Json seats = lines_of(run(command).out).at(0)["seats"];
  REQUIRE(seats.size() == 8);
  CHECK(seats[7]["seat"] == 8);
  CHECK(seats[7]["team"] == "away");
  for (const char* key : {"goals", "assists", "shots", "tackles", "saves", "rating"}) CHECK(seats[0][key].is_number());

  command.insert(command.end(), {"--seat", "away"});
  CHECK(run(command).status == 2);
  CHECK(run({"sim", "--modifier", "beachball"}).err.find("did you mean 'beach_ball'") != std::string::npos);
}

TEST_CASE("sim prints a table, and writes the trace to a file beside it") {
  const ScratchFolder folder;
  const std::string trace = folder.path() / "trace.jsonl";
  const auto outcome = run({"sim", "--matches", "2", "--minutes", "0.1", "--every", "60", "--trace", trace});
  CHECK(outcome.out.starts_with("Reds v Blues"));
  CHECK(outcome.out.find("mean") != std::string::npos);
  CHECK(lines_of(read_text_file(trace)).back()["seed"] == 2);
}

TEST_CASE("drive waits for a line after each frame, and that line shows in the next tick") {
  const ScratchFolder folder;
  Process game{without_a_display({"drive", "--every", "1", "--scenario", folder.write("s.yaml", dribbler)})};
  const auto next = [&] { return Json::parse(game.read_line().value()); };
  CHECK(next()["type"] == "match");
  CHECK(next()["players"][0]["seat"] == 1);
  game.write("[{}]\n");
  CHECK(next()["players"][0]["vel"][1] == 0);
  game.write(R"([{"move":[0,1e300],"hold":["sprint"]}])"
             "\n");
  CHECK(next()["players"][0]["vel"][1] > 0);

  const auto rest = game.finish();
  CHECK(rest.status == 0);
  CHECK(Json::parse(rest.out)["ticks"] == 2);
}

TEST_CASE("pads from drive and from a scenario's script play the same game") {
  const ScratchFolder folder;
  const std::string script =
      "pads: [{tick: 0, seat: 1, move: [1, 0], hold: [shoot]}, {tick: 12, seat: 1, move: [1, 1]}]";
  std::string typed;
  for (int frame = 0; frame <= 10; ++frame)
    typed += frame < 2 ? R"([{"move":[1,0],"hold":["shoot"]}])"
                         "\n"
                       : R"([{"move":[1,1]}])"
                         "\n";
  const auto scripted = run({"sim", "--trace", "-", "--scenario", folder.write("a.yaml", dribbler + script)});
  const auto driven = run({"drive", "--scenario", folder.write("b.yaml", dribbler)}, typed);
  CHECK(driven.out.find("\"shot\"") != std::string::npos);
  CHECK(driven.out == scripted.out);
}

TEST_CASE("a bad file or environment exits with 1, bad usage with 2, and each says why") {
  struct Case {
    std::vector<std::string> arguments;
    int status;
    std::string says;
    std::string input = {};
  };
  const ScratchFolder folder;
  const std::string team = folder.write("rovers.yaml", "name: Rovers\nshort_nme: ROV\n");
  for (const Case& bad : std::vector<Case>{
           {{"play"}, 1, "there is no display"},
           {{}, 1, "there is no display"},
           {{"sim", "--home", team}, 1, team + ":2: unknown key 'short_nme'; did you mean 'short_name'?"},
           {{"sim", "--scenario", "missing.yaml"}, 1, "missing.yaml:1: cannot open"},
           {{"sim", "--trace", "/dev/full"}, 1, "/dev/full:1: cannot write"},
           {{"drive", "--seat", "home"},
            1,
            "stdin:2: there is no button 'shot'; did you mean 'shoot'?",
            "[{}]\n[{\"hold\":[\"shot\"]}]\n"},
           {{"drive", "--seat", "home"}, 1, "stdin:1: this should be a JSON array", "{\n"},
           {{"drive"}, 1, "add a --seat", "[{}]\n"},
           {{"kick"}, 2, "--help"},
           {{"sim", "--home", "red"}, 2, "did you mean 'reds'?"},
           {{"sim", "--minutes", "nan"}, 2, "--minutes cannot be 'nan'"},
           {{"sim", "--seed", "-1"}, 2, "--seed cannot be '-1'"},
           {{"sim", "--set", "movement.run_sped=9"}, 2, "did you mean 'movement.run_speed'?"},
           {{"sim", "--set", "movement.run_speed=900"}, 2, "from 2 to 20"},
           {{"sim", "--set", "home.ball.bounce=0.5"}, 2, "the same for both sides"},
           {{"play", "--watch", "--seat", "home"}, 2, "excludes"},
       }) {
    const auto outcome = run(bad.arguments, bad.input);
    INFO(outcome.err);
    CHECK(outcome.status == bad.status);
    CHECK(outcome.err.find(bad.says) != std::string::npos);
  }
}

TEST_CASE("the example bot plays a match to its end, and scores") {
  const auto outcome = Process{{"env", "TOEPOKE=" + built("toepoke"), "python3", game_root() / "examples/bot.py",
                                "--away-level", "rookie"}}
                           .finish();
  INFO(outcome.err);
  CHECK(outcome.status == 0);
  REQUIRE(outcome.out.starts_with("bot "));
  CHECK(std::stoi(outcome.out.substr(4)) > 0);
}

TEST_CASE("tunables lists each one with the value that the match would use") {
  const std::string list = run({"tunables", "--set", "movement.run_speed=7.5"}).out;
  const std::string row = list.substr(list.find("movement.run_speed"), 100);
  CHECK(row.find("7.5 m/s") != std::string::npos);
  CHECK(row.find("Speed without sprinting.") != std::string::npos);
}

TEST_CASE("career prints a line for each season, with every division's table in order") {
  const ScratchHome home;
  const auto outcome =
      Process{{built("toepoke"), "career", "--mode", "cage", "--minutes", "1", "--seed", "3", "--json"}}.finish();
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  const auto season = nlohmann::json::parse(outcome.out);
  CHECK(season["season"] == 1);
  REQUIRE(season["divisions"].size() == 4);
  for (const auto& table : season["divisions"]) {
    int balance = 0;
    for (const auto& row : table) {
      CHECK(row["played"] == 14);
      CHECK(row["points"] <= table[0]["points"]);
      CHECK((row["club"].is_string() && row["strength"] > 20 && row["money"].is_number()));
      balance += row["goals_for"].get<int>() - row["goals_against"].get<int>();
    }
    CHECK(balance == 0);
  }
}

}  // namespace toepoke::testing
