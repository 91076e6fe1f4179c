#include "cli/commands.hpp"

#include <iostream>
#include <random>

#include <fmt/format.h>

#include "cli/check_command.hpp"
#include "cli/outputs.hpp"
#include "cli/replay_commands.hpp"
#include "lab/batch.hpp"
#include "lab/json.hpp"
#include "lab/output.hpp"
#include "lab/progress.hpp"
#include "lab/summary.hpp"
#include "lab/trace.hpp"
#include "screens/app.hpp"

namespace toepoke {
namespace {

constexpr std::uint64_t default_seed = 1;

std::shared_ptr<const GameSetup> shared(GameSetup setup) { return std::make_shared<const GameSetup>(std::move(setup)); }

void unseat_everyone(GameSetup& setup) {
  setup.seats.clear();
  if (!setup.scenario) return;
  for (PlacedPlayer& player : setup.scenario->players) player.seat.reset();
}

std::shared_ptr<const GameSetup> setup_to_play(const Arguments& arguments) {
  GameSetup setup = load_setup(arguments.match);
  if (arguments.watch) unseat_everyone(setup);
  return shared(std::move(setup));
}

void play(const Arguments& arguments) {
  const PlayOptions options{.setup = arguments.command == Command::Title ? nullptr : setup_to_play(arguments),
                            .seed = arguments.seed.value_or(std::random_device{}()),
                            .scale = arguments.scale,
                            .overlay = arguments.overlay,
                            .mute = arguments.mute || arguments.screenshot,
                            .trace = arguments.trace,
                            .trace_every = arguments.every,
                            .pad_script = arguments.pad_script,
                            .record = arguments.record};
  if (arguments.screenshot) {
    take_screenshot(options, arguments.at, *arguments.screenshot);
  } else {
    play_in_window(options);
  }
}

void sim(const Arguments& arguments) {
  const std::shared_ptr<const GameSetup> setup = shared(load_setup(arguments.match));
  const Output out{"-"};
  const std::optional<Output> trace{arguments.trace};
  const MatchBatch batch{.setup = setup,
                         .first_seed = arguments.seed.value_or(default_seed),
                         .matches = arguments.matches,
                         .jobs = arguments.jobs.value_or(core_count()),
                         .trace = trace ? &*trace : nullptr,
                         .trace_every = arguments.every};
  if (arguments.record) record_match(batch.setup, batch.first_seed, *arguments.record);
  const bool quiet = arguments.trace == "-";
  const bool table = !quiet && !arguments.json;

  Summary summary;
  Progress progress{batch.matches};
  if (table) out.write(Summary::heading(*batch.setup));
  play_batch(batch, [&](const Game& game) {
    if (!quiet) out.write(table ? summary.add(game) : result_line(game));
    progress.one_more_done();
    out.flush();
  });
  if (table) out.write(summary.footing());
  if (trace) trace->flush();
  out.flush();
}

void drive(const Arguments& arguments) {
  Game game{shared(load_setup(arguments.match)), arguments.seed.value_or(default_seed)};
  std::vector<Output> outputs;
  outputs.emplace_back("-");
  if (arguments.trace && arguments.trace != "-") outputs.emplace_back(*arguments.trace);
  const auto print = [&](const std::string& lines) {
    for (const Output& output : outputs) {
      output.write(lines);
      output.flush();
    }
  };

  print(match_line(game));
  Pads pads;
  for (int lines_read = 0;; game.tick(pads)) {
    print(tick_lines(game, arguments.every));
    if (frame_is_due(game, arguments.every)) {
      std::string line;
      if (!std::getline(std::cin, line)) break;
      pads = parse_pads(line, game.seats().size(), ++lines_read);
    }
    if (game.finished()) break;
  }
  print(result_line(game));
}

void list_tunables(const Arguments& arguments) {
  const Output out{"-"};
  for (const Tunable& tunable : all_tunables(load_setup(arguments.match))) {
    const std::string value = fmt::format("{} {}", tunable.value, tunable.unit);
    const std::string range = fmt::format("{} to {}", tunable.lowest, tunable.highest);
    out.write(fmt::format("{:<28}{:<16}{:<14}{}\n", tunable.path, value, range, tunable.help));
  }
  out.flush();
}

}  // namespace

void run_command(const Arguments& arguments) {
  check_outputs(arguments);
  switch (arguments.command) {
    case Command::Title:
    case Command::Window: play(arguments); break;
    case Command::Sim: sim(arguments); break;
    case Command::Drive: drive(arguments); break;
    case Command::Tunables: list_tunables(arguments); break;
    case Command::Check: check_files(arguments); break;
    case Command::Replay: show_replay(arguments); break;
  }
}

}  // namespace toepoke
