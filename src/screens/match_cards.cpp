#include "screens/match_cards.hpp"

#include <fmt/core.h>

namespace toepoke {
namespace {

KeyCaps arrows() { return {"←", "↑", "↓", "→"}; }

std::string verdict(const Game& game) {
  const auto on = [&](Side side) {
    return std::ranges::any_of(game.seats(), [&](const Seat& seat) { return seat.setup.side == side; });
  };
  const BySide<int>& score = game.match().referee.score;
  if (score.home == score.away) return "A draw";
  const Side winner = score.home > score.away ? Side::Home : Side::Away;
  if (on(Side::Home) == on(Side::Away)) return game.setup().match.teams[winner].name + " win!";
  return on(winner) ? "You win!" : "You lose";
}

}  // namespace

ControlsCard controls_card() {
  return {.rows = {{arrows(), "Run and aim. Just after a kick: bend it"},
                   {{"X"}, "Pass (hold: into space)", "Hold: press and tackle"},
                   {{"C"}, "Shoot (hold: harder)", "Slide tackle"},
                   {{"V"}, "Lob, cross or chip", "Call, or keeper out"},
                   {{"SPACE"}, "Dodge", "Switch player"},
                   {{"SHIFT"}, "Sprint", "Sprint"}},
          .footer = "X kicks off   -   Esc pauses   -   F1 shows the AI"};
}

std::vector<Prompt> key_hints() {
  return {{{"X"}, "Pass/press"}, {{"C"}, "Shoot/slide"}, {{"V"}, "Lob"},
          {{"SPACE"}, "Switch"}, {{"SHIFT"}, "Sprint"},  {{"ESC"}, "Pause"}};
}

MenuCard pause_card() { return {"Paused", {{{"ESC"}, "Play on"}, {{"R"}, "Start again"}, {{"Q"}, "Quit"}}}; }

ResultCard result_card(const Game& game, const BySide<std::vector<std::string>>& scorers) {
  ResultCard card{.title = verdict(game), .prompts = {{{"ENTER"}, "Rematch"}, {{"Q"}, "Quit"}}};
  for (const Side side : both_sides) {
    const Team& team = game.setup().match.teams[side];
    card.teams[side] = {team.name, team.kit.shirt, game.match().referee.score[side], scorers[side]};
  }
  const Statistics& statistics = game.statistics();
  const long home_share = std::lround(100 * statistics.possession_share(Side::Home));
  card.statistics.push_back({"Possession", fmt::format("{}%", home_share), fmt::format("{}%", 100 - home_share)});
  for (const auto& [label, count] : {std::pair{"Shots", &TeamStatistics::shots},
                                     {"On target", &TeamStatistics::on_target},
                                     {"Good passes", &TeamStatistics::completed},
                                     {"Tackles", &TeamStatistics::tackles},
                                     {"Saves", &TeamStatistics::saves}}) {
    card.statistics.push_back(
        {label, std::to_string(statistics[Side::Home].*count), std::to_string(statistics[Side::Away].*count)});
  }
  return card;
}

std::string scorer_line(const Match& match, const Goal& goal) {
  const int seconds = match.referee.clock / ticks_per_second;
  std::string time = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  if (goal.scorer == nobody) return time;
  const Player& scorer = match.players[goal.scorer];
  return fmt::format("{} {}{}", match.setup->teams[scorer.side].squad[scorer.slot].name, time, goal.own ? " og" : "");
}

}  // namespace toepoke
