#include "widgets/cup_words.hpp"

#include <fmt/format.h>

namespace toepoke::widgets {

std::string_view title_of(CompetitionKind kind) { return name_of(kind, words("World cup", "Knockout", "League")); }

std::string round_name(const Competition& competition, int round) {
  constexpr auto last_rounds = words("The final", "Semi-finals", "Quarter-finals");
  const int to_go = competition.rounds() - 1 - round;
  if (competition.format().kind == CompetitionKind::League) {
    return fmt::format("Round {} of {}", round + 1, competition.rounds());
  }
  if (round < competition.group_rounds()) return fmt::format("Group match {}", round + 1);
  return to_go < std::ssize(last_rounds) ? std::string{last_rounds.at(to_go)} : fmt::format("Last {}", 2 << to_go);
}

std::string stage_name(const Competition& competition, int round) {
  return round < competition.group_rounds() ? "Groups" : round_name(competition, round);
}

std::string group_name(int group) { return fmt::format("Group {:c}", 'A' + group); }

std::string_view place_name(int place) { return words("First", "Second", "Third", "Fourth").at(place); }

std::string result_for(Side side, const Result& result) {
  const BySide<int> score = result.penalties.value_or(result.goals);
  const char* const late = result.extra_time ? " in extra time" : "";
  return fmt::format("{} {}-{}{}", result.winner() == side ? "Won" : "Lost", score[side], score[other(side)],
                     result.penalties ? " on penalties" : late);
}

std::string whose(const saves::Entrant& entrant) {
  if (entrant.owners.empty()) return entrant.people ? "Yours" : "CPU";
  return entrant.owners.size() == 1 ? entrant.names() : fmt::format("{} people", entrant.owners.size());
}

}  // namespace toepoke::widgets
