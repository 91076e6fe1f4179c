#include "lab/batch.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include "lab/trace.hpp"

namespace toepoke::lab {
namespace {

struct Played {
  Game game;
  std::optional<Output> trace;  // which waits for its turn on disk, since it can run to gigabytes
};

Played play_out(const MatchBatch& batch, std::uint64_t seed) {
  MatchLoop loop{batch.setup, seed};
  std::optional<Output> trace;
  TraceWriter writer{[&](const std::string& lines) { trace->write(lines); }, batch.trace_every};
  if (batch.trace) {
    trace = Output::temporary();
    loop.on_tick([&](const Game& game) { writer.hear(game); });
  }
  if (batch.listener) loop.on_tick(batch.listener);
  loop.play_out();
  return {loop.game(), std::move(trace)};
}

}  // namespace

int core_count() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

void play_batch(const MatchBatch& batch, const std::function<void(const Game&)>& on_finished) {
  // Matches are much of a length, so little is lost by always waiting for the oldest; and memory stays flat.
  std::deque<std::future<Played>> running;
  int started = 0;
  const auto start_more = [&] {
    while (started < batch.matches && std::ssize(running) < batch.jobs) {
      running.push_back(std::async(std::launch::async, play_out, std::cref(batch), batch.first_seed + started++));
    }
  };
  start_more();
  while (!running.empty()) {
    const Played played = running.front().get();
    running.pop_front();
    start_more();
    if (played.trace) played.trace->copy_to(*batch.trace);
    on_finished(played.game);
  }
}

}  // namespace toepoke::lab
