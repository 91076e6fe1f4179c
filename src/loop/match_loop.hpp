// The one loop that plays every match, on screen or not. It owns the game and its log, and tells its listeners.
#pragma once

#include <functional>
#include <vector>

#include "foresight/lookahead.hpp"
#include "loop/match_log.hpp"

namespace toepoke {

class MatchLoop {
 public:
  using Listener = std::function<void(const Game&)>;
  using PadSource = std::function<std::optional<Pads>(const Game&)>;  // nothing stops the match

  // This far back from the last tick, winding is quick.
  static constexpr Tick within_reach = 90 * ticks_per_second;

  MatchLoop(std::shared_ptr<const GameSetup> setup, std::uint64_t seed);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const MatchLog& log() const { return log_; }
  [[nodiscard]] Tick now() const { return game_.match().tick; }

  // It hears the game as it stands, and then every tick that is played anew. A tick that is not later than the one
  // before means that the match has begun again (0), or has been wound back and is going another way.
  void on_tick(Listener listener);
  // After each command, and whenever what lay ahead is forgotten.
  void on_change(Listener listener) { on_change_.push_back(std::move(listener)); }

  // In the past, each of these forgets what followed.
  void tick(const Pads& pads = {}, Observer* observer = nullptr);
  void apply(const Command& command);
  void forget_the_future();

  // To the end of the match. With no source, the seats follow the scenario's script.
  void play_out(const PadSource& source = {});
  void start_again(std::shared_ptr<const GameSetup> setup, std::uint64_t seed);
  // From that moment of a match with the same set-up.
  void branch_from(const Game& game);

  // What has been played can be seen again, which the listeners do not hear.
  [[nodiscard]] bool in_the_past() const { return now() < log_.last; }
  [[nodiscard]] Game game_at(Tick tick) const;
  void wind_to(Tick tick) { game_ = game_at(tick); }
  void play_again(Observer* observer = nullptr) { log_.play_on(game_, observer); }

 private:
  void begin(MatchLog log);
  void give(const Command& command);
  void tell(const std::vector<Listener>& listeners) const;

  MatchLog log_;
  Game game_;
  foresight::Lookahead lookahead_;    // as of the log's last tick
  std::map<Tick, Game> checkpoints_;  // each before its tick's commands
  std::vector<Listener> on_tick_;
  std::vector<Listener> on_change_;
};

}  // namespace toepoke
