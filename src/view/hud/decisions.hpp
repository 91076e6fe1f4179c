// The referee's latest decisions, in words: what was given, to whom, and why.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/snapshot.hpp"
#include "match/team.hpp"

namespace toepoke::view {

struct Notice {
  std::string what;
  std::string why;  // may be empty
  Side side = Side::Home;
  std::optional<CardColour> card;
  Tick from = 0;
  Tick until = 0;
};

class Decisions {
 public:
  explicit Decisions(const BySide<Team>& teams) : teams_{teams} {}

  // Forgets all but what this one snapshot shows.
  void start_from(const Snapshot& now);
  void watch(const Snapshot& now);

  // A card and its restart are one notice. Only a decision that follows quickly on a card makes two.
  [[nodiscard]] std::vector<Notice> notices() const;

  // Until the free kick is taken, or there has been time to see it.
  [[nodiscard]] const std::optional<Offside>& offside() const { return offside_; }

  [[nodiscard]] CardColour last_card() const { return last_card_; }

 private:
  [[nodiscard]] std::string player_name(PlayerIndex player, const Snapshot& now) const;
  void announce(const RestartAwarded& award, const Snapshot& now, Tick given);
  void note(const Event& event, const Snapshot& now);
  void tell_it_with_the_card(const RestartAwarded& award);

  const BySide<Team>& teams_;
  std::optional<Notice> decision_;
  std::optional<Notice> booking_;
  std::optional<Offside> offside_;
  Tick offside_given_ = 0;
  PlayerIndex culprit_ = nobody;  // of the last foul or offside
  CardColour last_card_ = CardColour::Yellow;
};

}  // namespace toepoke::view
