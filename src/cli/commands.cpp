
#include "cli/commands.hpp"

#include <iostream>
#include <random>

#include <fmt/format.h>

#include "game/snapshot_of.hpp"
#include "lab/batch.hpp"
#include "lab/json.hpp"
#include "lab/output.hpp"
#include "lab/progress.hpp"
#include "lab/summary.hpp"
#include "lab/trace.hpp"
#include "replay/replay_file.hpp"
#include "screens/app.hpp"
#include "story/commentator.hpp"
#include "story/director.hpp"

namespace toepoke::cli {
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
  const screens::PlayOptions options{
      .setup = arguments.command == Subcommand::Title ? nullptr : setup_to_play(arguments),
      .seed = arguments.seed.value_or(std::random_device{}()),
      .scale = arguments.scale,
      .overlay = arguments.overlay,
      .mute = arguments.mute || arguments.screenshot,
      .trace = arguments.trace,
      .trace_every = arguments.every,
      .pad_script = arguments.pad_script,
      .record = arguments.record};
  if (arguments.screenshot) {
    screens::take_screenshot(options, arguments.at, *arguments.screenshot);
  } else {
    screens::play_in_window(options);
  }
}

void sim(const Arguments& arguments) {
  const std::shared_ptr<const GameSetup> setup = shared(load_setup(arguments.match));
  const lab::Output out{"-"};
  const std::optional<lab::Output> trace{arguments.trace};
  lab::MatchBatch batch{.setup = setup,
                        .first_seed = arguments.seed.value_or(default_seed),
                        .matches = arguments.matches.value_or(1),
                        .jobs = arguments.jobs.value_or(lab::core_count()),
                        .trace = trace ? &*trace : nullptr,
                        .trace_every = arguments.every};
  replay::Replay replay{setup->match};
  std::optional<story::Commentator> commentator;
  std::optional<story::Director> director;
  if (arguments.record) {
    director.emplace(
        setup->match, commentator.emplace(story::load_phrase_book()), [](PersonId) { return guest; }, batch.first_seed);
    batch.listener = [&](const Game& game) { replay.record(director->tell(snapshot_of(game))); };
  }
  const bool quiet = arguments.trace == "-";
  const bool table = !quiet && !arguments.json;

  lab::Summary summary;
  lab::Progress progress{batch.matches};
  if (table) out.write(lab::Summary::heading(*batch.setup));
  lab::play_batch(batch, [&](const Game& game) {
    if (!quiet) out.write(table ? summary.add(game) : lab::result_line(game));
    progress.one_more_done();
    out.flush();
  });
  if (arguments.record) replay::save_replay(replay, *arguments.record);
  if (table) out.write(summary.footing());
  if (trace) trace->flush();
  out.flush();
}

void drive(const Arguments& arguments) {
  MatchLoop loop{shared(load_setup(arguments.match)), arguments.seed.value_or(default_seed)};
  std::vector<lab::Output> outputs;
  outputs.emplace_back("-");
  if (arguments.trace && arguments.trace != "-") outputs.emplace_back(*arguments.trace);
  const auto print = [&](const std::string& lines) {
    for (const lab::Output& output : outputs) {
      output.write(lines);
      output.flush();
    }
  };

  lab::TraceWriter writer{print, arguments.every};
  loop.on_tick([&](const Game& game) { writer.hear(game); });
  Pads pads;
  int lines_read = 0;
  loop.play_out([&](const Game& game) -> std::optional<Pads> {
    if (!lab::frame_is_due(game, arguments.every)) return pads;
    std::string line;
    if (!std::getline(std::cin, line)) return std::nullopt;
    return pads = lab::parse_pads(line, game.seats().size(), ++lines_read);
  });
  writer.end(loop.game());
}

void list_tunables(const Arguments& arguments) {
  const lab::Output out{"-"};
  for (const Tunable& tunable : catalogue::all_tunables(load_setup(arguments.match))) {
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
    case Subcommand::Title:
    case Subcommand::Window: play(arguments); break;
    case Subcommand::Sim: sim(arguments); break;
    case Subcommand::Drive: drive(arguments); break;
    case Subcommand::Tunables: list_tunables(arguments); break;
    case Subcommand::Check: check_files(arguments); break;
    case Subcommand::Import: import_files(arguments); break;
    case Subcommand::Learn: learn(arguments); break;
    case Subcommand::Tune: tune(arguments); break;
    case Subcommand::Career: play_seasons(arguments); break;
    case Subcommand::Replay: show_replay(arguments); break;
  }
}

}  // namespace toepoke::cli
