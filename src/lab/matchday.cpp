#include "lab/matchday.hpp"

#include "core/scalar.hpp"
#include "lab/batch.hpp"

namespace toepoke::lab {

namespace {

std::vector<Matchday::Booked> booked(const saves::Campaign& campaign, std::span<const int> fixtures,
                                     const catalogue::DataFiles& files) {
  std::vector<Matchday::Booked> matches;
  for (const int fixture : fixtures) {
    matches.push_back({fixture, std::make_shared<const GameSetup>(saves::setup_for(campaign, fixture, files)),
                       saves::seed_for(campaign, fixture)});
  }
  return matches;
}

}  // namespace

Matchday::Matchday(const saves::Campaign& campaign, std::span<const int> fixtures, int jobs,
                   const catalogue::DataFiles& files)
    : Matchday{booked(campaign, fixtures, files), jobs} {}

Matchday::Matchday(std::vector<Booked> matches, int jobs) : matches_{std::move(matches)} {
  for (const Booked& match : matches_) ties_.push_back({match.fixture});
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
  MatchLoop loop{matches_[tie].setup, matches_[tie].seed};
  loop.on_tick([&](const Game& game) {
    const Referee& referee = game.match().referee;
    const std::scoped_lock lock{mutex_};
    ties_[tie].score = referee.score;
    ties_[tie].played = game.finished() ? 1 : at_most(referee.clock / (2.0 * game.setup().match.half_length), 1);
    if (game.finished()) ties_[tie].report = saves::report_of(game);
  });
  loop.play_out(until(stop));
}

}  // namespace toepoke::lab
