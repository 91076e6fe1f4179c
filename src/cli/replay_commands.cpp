
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "replay/replay_file.hpp"
#include "screens/app.hpp"
#include "screens/replays/gif_export.hpp"

namespace toepoke::cli {
namespace {

constexpr Tick longest_gif = 30 * ticks_per_second;

replay::Stretch chosen_goal(const replay::Replay& replay, const Arguments& arguments) {
  const std::vector<replay::Moment> goals = replay::goals_in(replay);
  const int number = arguments.goal.value_or(1);
  if (number <= std::ssize(goals)) return replay::stretch_to_save(goals[number - 1], replay);
  if (!goals.empty()) {
    throw UsageError{
        fmt::format("--goal cannot be {}; the last goal in {} is number {}", number, arguments.replay, goals.size())};
  }
  throw UsageError{fmt::format("there is no goal in {}; choose a part with --from and --to", arguments.replay)};
}

replay::Stretch chosen_stretch(const replay::Replay& replay, const Arguments& arguments) {
  if (!arguments.from || !arguments.to) return chosen_goal(replay, arguments);
  const replay::Stretch stretch{*arguments.from, *arguments.to};
  if (stretch.from < replay.first_tick() || stretch.to > replay.last_tick() || stretch.from > stretch.to) {
    throw UsageError{fmt::format("--from and --to should be in order, and from {} to {}, which are the ticks of {}",
                                 replay.first_tick(), replay.last_tick(), arguments.replay)};
  }
  if (stretch.to - stretch.from > longest_gif) {
    throw UsageError{fmt::format("a GIF can last {} ticks at most; bring --from and --to closer", longest_gif)};
  }
  return stretch;
}

}  // namespace

void show_replay(const Arguments& arguments) {
  const auto replay = std::make_shared<const replay::Replay>(replay::load_replay(arguments.replay));
  if (arguments.gif) {
    screens::export_gif(*replay, chosen_stretch(*replay, arguments), *arguments.gif);
    return;
  }
  const screens::PlayOptions options{.scale = arguments.scale,
                                     .mute = arguments.mute || arguments.screenshot,
                                     .pad_script = arguments.pad_script,
                                     .replay = replay,
                                     .replay_from = arguments.at};
  if (arguments.screenshot) {
    screens::take_screenshot(options, 0, *arguments.screenshot);
  } else {
    screens::play_in_window(options);
  }
}

}  // namespace toepoke::cli
