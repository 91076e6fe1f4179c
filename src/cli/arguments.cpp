#include "cli/arguments.hpp"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "control/seat.hpp"
#include "core/file_error.hpp"
#include "files/words.hpp"
#include "match/side.hpp"

namespace toepoke::cli {
namespace {

// What has to be read as a whole before it means anything.
struct Loose {
  std::vector<std::string> seats;
  std::vector<std::string> assists;
  std::vector<std::string> seat_handicaps;
  std::optional<std::string> scenario;
};

// CLI11's own numbers read 010 as eight and let nan through.
template <class Number>
Number number_for(const std::string& flag, const std::string& text, Number lowest, Number highest) {
  Number value{};
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool in_range = value >= lowest && value <= highest;
  if (result.ec != std::errc{} || result.ptr != text.data() + text.size() || !in_range) {
    throw UsageError{fmt::format("{} cannot be '{}'; it should be a {} from {} to {}", flag, text,
                                 std::is_integral_v<Number> ? "whole number" : "number", lowest, highest)};
  }
  return value;
}

template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Target& target, Number lowest, Number highest,
                        const std::string& help) {
  const auto read = [=, &target](const std::string& text) { target = number_for(flag, text, lowest, highest); };
  return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

void add_party_options(CLI::App& app, catalogue::MatchOptions& match) {
  PartyRules& party = match.party;
  CLI::Option* first_to = add_number(app, "--first-to", party.first_to, 1, highest_first_to,
                                     "The first to that many goals wins; there is a clock only with --minutes");
  CLI::Option* next_goal = app.add_flag("--next-goal-wins", party.next_goal_wins, "A draw plays on until a goal");
  app.add_flag("--shootout", party.shootout_only, "Only a shoot-out")->excludes(first_to)->excludes(next_goal);
  app.add_flag("--no-team-mates", party.no_team_mates, "A side has one player for each of its people");
  app.add_option("--modifier", match.modifiers, "A file of data/modifiers/; repeat it to combine them")
      ->allow_extra_args(false);
}

void add_match_options(CLI::App& app, Arguments& arguments, Loose& loose) {
  catalogue::MatchOptions& match = arguments.match;
  app.add_option("--mode", match.mode, "A file of data/modes/ (arcade)");
  for (const Side side : both_sides) {
    const std::string flag = fmt::format("--{}", name_of(side, side_names));
    app.add_option(flag, match.team[side],
                   side == Side::Home ? "A team's id or file (reds)" : "A team's id or file (blues)");
    app.add_option(flag + "-level", match.level[side], "rookie, easy, normal, hard, legend or genius (normal)");
    app.add_option(flag + "-weights", match.weights[side], "The id or file of some tunables for that side");
    add_number(app, flag + "-handicap", match.handicap[side], 0, catalogue::heaviest_handicap,
               "Slows that side, from 0 to 3 (0)");
  }
  app.add_option("--seat", loose.seats, "home or away: a person's side; up to eight times")->allow_extra_args(false);
  app.add_option("--assists", loose.assists, "full, light or off; repeat it for each seat in turn (full)")
      ->allow_extra_args(false);
  add_number(app, "--minutes", match.minutes, catalogue::fewest_minutes, catalogue::most_minutes,
             "Minutes of live play, in two halves (4)");
  app.add_option("--surface", match.surface, "A file of data/surfaces/ (the mode's)");
  app.add_flag("--knockout", match.knockout, "A draw goes to extra time, then a shoot-out");
  app.add_flag("--night", match.night, "Play under floodlights");
  app.add_flag("!--no-offside", match.laws.offside, "Play without offside");
  app.add_flag("!--no-fouls", match.laws.fouls, "Play without fouls");
  app.add_flag("!--no-cards", match.laws.cards, "Play without cards");
  app.add_option("--seat-handicap", loose.seat_handicaps,
                 "A person's own, from 0 to 9; repeat it for each seat in turn (0)")
      ->allow_extra_args(false)
      ->type_name("N");
  app.add_flag("--level-teams", match.level_teams, "Make both teams' ratings ordinary");
  add_party_options(app, match);
  app.add_option("--scenario", loose.scenario, "The id or file of a situation to start from");
  app.add_option("--set", match.sets, "PATH=VALUE for a tunable; begin with home. or away. for one side")
      ->allow_extra_args(false);
}

void add_run_options(CLI::App& app, Arguments& arguments) {
  add_number<std::uint64_t>(app, "--seed", arguments.seed, 0, INT64_MAX, "The same seed and pads give the same match");
  app.add_option("--trace", arguments.trace, "A file for the trace; - is standard output");
  add_number(app, "--every", arguments.every, 1, 1'000'000, "Ticks between the trace's frames (6)");
}

void add_window_options(CLI::App& app, Arguments& arguments) {
  app.add_flag("--mute", arguments.mute, "Play no sound");
  add_number(app, "--scale", arguments.scale, 1, 12, "Make the window N x 640x360");
  CLI::Option* screenshot = app.add_option("--screenshot", arguments.screenshot, "Save the window as a PNG and exit");
  add_number(app, "--at", arguments.at, 0, 1'000'000, "The tick of the screenshot (0)")->needs(screenshot);
  app.add_option("--pad-script", arguments.pad_script, "A file that plugs in and presses virtual gamepads")
      ->excludes(screenshot);
}

void add_play_options(CLI::App& play, Arguments& arguments) {
  play.add_flag("--watch", arguments.watch, "CPU against CPU")->excludes("--seat");
  play.add_flag("--overlay", arguments.overlay, "Open the AI overlay");
  play.add_option("--record", arguments.record, "A file for the match's replay");
  add_window_options(play, arguments);
}

void add_sim_options(CLI::App& sim, Arguments& arguments) {
  add_number(sim, "--matches", arguments.matches, 1, 10'000'000, "Play this many, with one seed after another (1)");
  add_number(sim, "--jobs", arguments.jobs, 1, 256, "Threads (one for each core)");
  sim.add_flag("--json", arguments.json, "Print one result line for each match");
  sim.add_option("--record", arguments.record, "A file for the replay of one match");
}

void add_replay_options(CLI::App& replay, Arguments& arguments) {
  replay.callback([&arguments] { arguments.command = Subcommand::Replay; });
  replay.add_option("file", arguments.replay, "A saved replay")->required();
  add_window_options(replay, arguments);
  CLI::Option* gif = replay.add_option("--gif", arguments.gif, "Save a goal as a GIF and exit");
  gif->excludes("--screenshot")->excludes("--pad-script");
  CLI::Option* goal = add_number(replay, "--goal", arguments.goal, 1, 10'000, "Which goal, in order (1)")->needs(gif);
  CLI::Option* from = add_number(replay, "--from", arguments.from, 0, 1'000'000, "In place of a goal: its first tick");
  CLI::Option* to = add_number(replay, "--to", arguments.to, 0, 1'000'000, "And its last")->needs(from);
  from->needs(to)->needs(gif)->excludes(goal);
}

void add_check_options(CLI::App& check, Arguments& arguments) {
  check.callback([&arguments] { arguments.command = Subcommand::Check; });
  check.add_option("files", arguments.files, "With none, all of the game's data and your own");
  check.add_flag("--json", arguments.json, "Print what was understood of each");
}

void add_import_options(CLI::App& command, Arguments& arguments) {
  command.callback([&arguments] { arguments.command = Subcommand::Import; });
  command.add_option("files", arguments.files, "SWOS TEAM.nnn or .TAC files, or YSoccer's team JSON")->required();
}

void add_self_play_options(CLI::App& app, Arguments& arguments) {
  app.add_option("--mode", arguments.match.mode, "A file of data/modes/ (arcade)");
  add_number(app, "--minutes", arguments.match.minutes, catalogue::fewest_minutes, catalogue::most_minutes,
             "Minutes of live play in each match (4)");
  add_number<std::uint64_t>(app, "--seed", arguments.seed, 0, INT64_MAX, "The same seed gives the same result (1)");
  add_number(app, "--jobs", arguments.jobs, 1, 256, "Threads (one for each core)");
}

void add_learn_options(CLI::App& learn, Arguments& arguments) {
  learn.callback([&arguments] { arguments.command = Subcommand::Learn; });
  add_self_play_options(learn, arguments);
  add_number(learn, "--matches", arguments.matches, 0, 10'000,
             "To learn from; with 0, only check the mode's model (600)");
  add_number(learn, "--checks", arguments.checks, 1, 10'000, "Other matches to check it on (200)");
  learn.add_option("--out", arguments.out, "A file for the model (values/MODE.yaml in your folder)");
}

void add_tune_options(CLI::App& tune, Arguments& arguments) {
  tune.callback([&arguments] { arguments.command = Subcommand::Tune; });
  tune.add_option("tunables", arguments.tunables, "Paths, or a section such as carrier for all of its weights")
      ->required();
  add_self_play_options(tune, arguments);
  tune.add_option("--level", arguments.match.level.home, "Of both sides (normal)");
  tune.add_option("--weights", arguments.match.weights.home, "The id or file of the weights to start from");
  tune.add_option("--target", arguments.target, "FIGURE=NUMBER for each match, such as crosses=6 (the most points)");
  add_number(tune, "--matches", arguments.matches, 1, 10'000'000, "To search with, in rounds of 32 (3200)");
  add_number(tune, "--checks", arguments.checks, 2, 10'000'000, "Matches on fresh seeds to confirm it with (400)");
  tune.add_option("--out", arguments.out, "A new file for the weights (tuned.yaml)");
}

void add_career_options(CLI::App& career, Arguments& arguments) {
  career.callback([&arguments] { arguments.command = Subcommand::Career; });
  add_number(career, "--seasons", arguments.seasons, 1, 1000, "To play, each of 255 matches (1)");
  career.add_option("--mode", arguments.match.mode, "A file of data/modes/ (arcade)");
  add_number(career, "--minutes", arguments.whole_minutes, 1, 90, "Minutes of live play in each match (3)");
  add_number<std::uint64_t>(career, "--seed", arguments.seed, 0, INT64_MAX, "The same seed gives the same world (1)");
  add_number(career, "--jobs", arguments.jobs, 1, 256, "Threads (one for each core)");
  career.add_flag("--json", arguments.json, "A line of JSON for each season, with its tables");
}

template <class Enum>
Enum chosen(std::string_view flag, const std::string& word, std::span<const std::string_view> names) {
  if (const auto place = files::place_among(word, names)) return static_cast<Enum>(*place);
  throw UsageError{fmt::format("{} cannot be '{}'; {}", flag, word, files::suggestion(word, names))};
}

// A file of that name comes before an id.
std::filesystem::path scenario_file(const std::string& choice) {
  std::error_code unreachable;
  const bool is_file =
      std::filesystem::exists(choice, unreachable) && !std::filesystem::is_directory(choice, unreachable);
  return is_file ? std::filesystem::path{choice}
                 : catalogue::DataFiles{}.chosen(catalogue::FileKind::Scenario, choice).path;
}

void resolve(const Loose& loose, Arguments& arguments) {
  arguments.match.someone_plays = arguments.command == Subcommand::Window;
  for (const std::string& name : loose.assists)
    arguments.match.assists.push_back(chosen<Assist>("--assists", name, assist_names));
  for (const std::string& steps : loose.seat_handicaps)
    arguments.match.seat_handicaps.push_back(number_for("--seat-handicap", steps, 0, heaviest_personal_handicap));
  if (loose.seats.size() > max_seats) throw UsageError{fmt::format("--seat can be given at most {} times", max_seats)};
  for (const std::string& side : loose.seats) arguments.match.seats.push_back(chosen<Side>("--seat", side, side_names));
  if (arguments.record && arguments.matches > 1) throw UsageError{"--record saves one match; leave out --matches"};
  const PartyRules& party = arguments.match.party;
  if (loose.scenario && (party.shootout_only || party.no_team_mates))
    throw UsageError{"a scenario says who plays and how it starts; leave out --shootout and --no-team-mates"};
  if (loose.scenario) arguments.match.scenario = files::Yaml::load(scenario_file(*loose.scenario));
}

}  // namespace

std::optional<Arguments> parse_arguments(int count, const char* const* values) {
  Arguments arguments;
  Loose loose;
  CLI::App app{"Toepoke, an arcade soccer game. With no command it opens the title screen.", "toepoke"};
  app.set_version_flag("--version", "toepoke " TOEPOKE_VERSION);
  app.require_subcommand(0, 1);
  add_run_options(app, arguments);
  add_window_options(app, arguments);
  const auto add_command = [&](Subcommand command, const std::string& name, const std::string& help) -> CLI::App& {
    CLI::App& added = *app.add_subcommand(name, help)->callback([&arguments, command] { arguments.command = command; });
    add_match_options(added, arguments, loose);
    add_run_options(added, arguments);
    return added;
  };
  add_play_options(add_command(Subcommand::Window, "play", "Play or watch a match in a window"), arguments);
  add_sim_options(add_command(Subcommand::Sim, "sim", "Play matches without a window and print a table"), arguments);
  add_command(Subcommand::Drive, "drive", "Print the trace, and read a line of pads after each frame");
  add_command(Subcommand::Tunables, "tunables", "List every tunable with its value, unit, range and meaning");
  add_replay_options(*app.add_subcommand("replay", "Watch a saved replay, or make a GIF from it"), arguments);
  add_check_options(*app.add_subcommand("check", "Say what is wrong with a team, or any other file"), arguments);
  add_import_options(*app.add_subcommand("import", "Bring in teams and tactics from SWOS or YSoccer"), arguments);
  add_career_options(*app.add_subcommand("career", "Play seasons of a world with no people in it"), arguments);
  add_tune_options(*app.add_subcommand("tune", "Search for better weights by self-play"), arguments);
  add_learn_options(*app.add_subcommand("learn", "Learn a mode's value model from its matches, and check it"),
                    arguments);

  try {
    app.parse(count, values);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError{
        fmt::format("{}; `toepoke --help` lists the commands, and `toepoke play --help` one's options", error.what())};
  }
  resolve(loose, arguments);
  return arguments;
}

}  // namespace toepoke::cli
