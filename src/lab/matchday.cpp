#include "lab/matchday.hpp"

#include "core/scalar.hpp"
#include "lab/batch.hpp"

namespace toepoke::lab {

Matchday::Matchday(const saves::Campaign& campaign, std::span<const int> fixtures, int jobs,
                   const catalogue::DataFiles& files) {
  for (const int fixture : fixtures) {
    setups_and_seeds_.emplace_back(std::make_shared<const GameSetup>(saves::setup_for(campaign, fixture, files)),
                                   saves::seed_for(campaign, fixture));
    ties_.push_back({fixture});
  }
  for (int job = 0; job < jobs; ++job) {
    workers_.emplace_back([this](const std::stop_token& stop) {
      for (auto tie = take_next(); tie && !stop.stop_requested(); tie = take_next()) play(*tie, stop);
    });
  }
}

std::vector<Matchday::Tie> Matchday::ties() const {
  const std::scoped_lock lock{mutex_};
  return ties_;
}

std::optional<std::size_t> Matchday::take_next() {
  const std::scoped_lock lock{mutex_};
  return started_ < ties_.size() ? std::optional{started_++} : std::nullopt;
}

void Matchday::play(std::size_t tie, const std::stop_token& stop) {
  const auto& [setup, seed] = setups_and_seeds_[tie];
  MatchLoop loop{setup, seed};
  loop.on_tick([&](const Game& game) {
    const Referee& referee = game.match().referee;
    const std::scoped_lock lock{mutex_};
    ties_[tie].score = referee.score;
    ties_[tie].played = game.finished() ? 1 : at_most(referee.clock / (2.0 * setup->match.half_length), 1);
    if (game.finished()) ties_[tie].result = saves::result_of(game);
  });
  loop.play_out(until(stop));
}

}  // namespace toepoke::lab
