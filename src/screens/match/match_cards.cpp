#include "screens/match/match_cards.hpp"

#include <fmt/format.h>

#include "match/referee/clock.hpp"
#include "screens/console.hpp"

namespace toepoke::screens {
namespace {

constexpr std::array buttons{PadControl::Pass, PadControl::Shoot, PadControl::Lob, PadControl::Switch,
                             PadControl::Sprint};

std::string headline(const Game& game) {
  const Referee& referee = game.match().referee;
  if (referee.phase() == Phase::Break && !game.finished()) {
    return std::string{words("Half time", "Extra time to come", "Half time in extra time", "Penalties to come")
                           .at(std::clamp(referee.half - 1, 0, 3))};
  }
  const std::optional<Side> winner = referee.winner();
  if (!winner) return "A draw";
  const auto people_on = [&](Side side) {
    return std::ranges::any_of(game.seats(), [&](const Seat& seat) { return seat.setup.side == side; });
  };
  std::vector<std::string> names;
  for (const Seat& seat : game.seats()) {
    if (seat.setup.side == winner) names.push_back(seat.setup.who.name);
  }
  if (!names.empty() && names.size() <= 2 && std::ranges::count(names, "") == 0)
    return names.size() == 1 ? names.front() + " wins!" : fmt::format("{} and {} win!", names[0], names[1]);
  if (people_on(Side::Home) == people_on(Side::Away)) return game.setup().match.teams[*winner].name + " win!";
  return people_on(*winner) ? "You win!" : "You lose";
}

std::string note_on(const Game& game) {
  const Referee& referee = game.match().referee;
  if (referee.abandoned_by) {
    return fmt::format("Abandoned: {} had too few players", game.setup().match.teams[*referee.abandoned_by].name);
  }
  if (!game.finished()) return "";
  if (const auto& shootout = referee.shootout) {
    return fmt::format("{} - {} on penalties{}", shootout->goals.home, shootout->goals.away,
                       shootout->won_by_lot ? ", settled by lot" : "");
  }
  const PartyRules& party = game.setup().match.party;
  if (party.next_goal_wins && referee.half > 2) return "Won by the next goal";
  if (party.first_to > 0 && goal_has_ended_it(party, game.match().referee.score, game.match().referee.half))
    return fmt::format("First to {}", party.first_to);
  return referee.half > 2 ? "After extra time" : "Full time";
}

std::vector<widgets::ResultCard::Statistic> statistics_of(const Game& game) {
  if (game.setup().match.party.shootout_only) return {};
  const Statistics& statistics = game.statistics();
  const int home_share = view::whole(100 * statistics.possession_share(Side::Home));
  std::vector<widgets::ResultCard::Statistic> rows{{"Possession", {home_share, 100 - home_share}, "%"}};
  const auto add = [&](const char* label, int TeamStatistics::* count, bool applies = true) {
    if (applies) rows.push_back({label, {statistics[Side::Home].*count, statistics[Side::Away].*count}});
  };
  const Mode& mode = game.setup().match.mode;
  add("Shots", &TeamStatistics::shots);
  add("On target", &TeamStatistics::on_target);
  add("Good passes", &TeamStatistics::completed);
  add("Tackles", &TeamStatistics::tackles);
  add("Saves", &TeamStatistics::saves, mode.keepers);
  add("Corners", &TeamStatistics::corners, !mode.pitch.walls);
  add("Fouls", &TeamStatistics::fouls, mode.laws.fouls);
  add("Offsides", &TeamStatistics::offsides, mode.laws.offside);
  add("Yellow cards", &TeamStatistics::yellows, mode.laws.fouls && mode.laws.cards);
  add("Red cards", &TeamStatistics::reds, mode.laws.fouls && mode.laws.cards);
  return rows;
}

}  // namespace

widgets::ControlsCard::Row meaning_of(PadControl control) {
  switch (control) {
    case PadControl::Pass: return {"Pass (hold: into space)", "Hold: press and tackle"};
    case PadControl::Shoot: return {"Shoot (hold: harder)", "Slide tackle"};
    case PadControl::Lob: return {"Lob, cross or chip", "Call, or keeper out"};
    case PadControl::Switch: return {"Dodge", "Switch player"};
    case PadControl::Sprint: return {"Sprint", "Sprint"};
    default: return {"Run and aim. Just after a kick: bend it"};
  }
}

widgets::ControlsCard controls_card(const Console& console) {
  widgets::ControlsCard card{.rows = {meaning_of(PadControl::Up)}};
  for (const PadControl control : buttons) card.rows.push_back(meaning_of(control));
  for (int seat = 0; seat < console.roster.size(); ++seat) {
    const std::optional<Device> device = console.roster.people()[seat].device;
    if (!device) continue;
    std::vector<widgets::KeyCaps> keys{console.key_labels.of_movement(*device)};
    for (const PadControl control : buttons) keys.push_back(console.key_labels.of(*device, control));
    const auto alike = std::ranges::find(card.columns, keys, &widgets::ControlsCard::Column::keys);
    (alike == card.columns.end() ? card.columns.emplace_back(widgets::ControlsCard::Column{.keys = keys}) : *alike)
        .people.push_back(console.roster.people()[seat].setup.who);
  }
  return card;
}

widgets::ResultCard result_card(const Game& game, const BySide<Team>& dressed, const Scorers& scorers) {
  widgets::ResultCard card{.title = headline(game), .note = note_on(game), .statistics = statistics_of(game)};
  for (const Side side : both_sides) {
    const Team& team = dressed[side];
    const Referee& referee = game.match().referee;
    const bool by_kicks = game.setup().match.party.shootout_only && referee.shootout;
    card.teams[side] = {team.name, team.kit.shirt, (by_kicks ? referee.shootout->goals : referee.score)[side],
                        scorers[side]};
  }
  return card;
}

}  // namespace toepoke::screens
