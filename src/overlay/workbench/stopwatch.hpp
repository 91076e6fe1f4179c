// Times the steps of each tick, and passes all else that it is told on to another observer.
#pragma once

#include <array>
#include <chrono>
#include <deque>

#include "core/observer.hpp"

namespace toepoke::overlay {

class Stopwatch final : public Observer {
 public:
  static constexpr std::size_t laps_kept = 300;
  using Lap = std::array<double, static_cast<std::size_t>(Step::TakingStock) + 1>;  // microseconds, by step

  explicit Stopwatch(Observer& listener) : listener_{listener} {}

  // Just before a tick.
  void start() {
    if (laps_.size() == laps_kept) laps_.pop_front();
    laps_.emplace_back();
    since_ = Clock::now();
  }

  // Oldest first.
  [[nodiscard]] const std::deque<Lap>& laps() const { return laps_; }

  void finished(Step step) override {
    const Clock::time_point now = Clock::now();
    laps_.back().at(static_cast<std::size_t>(step)) = std::chrono::duration<double, std::micro>{now - since_}.count();
    since_ = now;
  }

  void weighing(int player, std::string_view question) override { listener_.weighing(player, question); }
  void option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) override {
    listener_.option(name, target, terms, score);
  }
  void tried(int player, std::span<const TreeNode> tree, std::size_t node, Status status) override {
    listener_.tried(player, tree, node, status);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Observer& listener_;
  Clock::time_point since_;
  std::deque<Lap> laps_;
};

}  // namespace toepoke::overlay
