#include "screens/match/people_figures.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "screens/console.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/people/seating.hpp"

namespace toepoke::screens {
namespace {

std::string series_line(people::Record series) {
  const std::string draws = series.drawn == 0 ? "" : fmt::format(", {} drawn", series.drawn);
  return fmt::format("Matches: {} - {}{}", series.won, series.lost, draws);
}

void name_sides_by_their_people(widgets::ResultCard& card, const Game& game) {
  for (const Side side : both_sides) {
    std::vector<std::string> names;
    for (const Seat& seat : game.seats()) {
      if (seat.setup.side == side) names.push_back(seat.setup.who.title());
    }
    if (names.size() <= 2) card.teams[side].name = fmt::to_string(fmt::join(names, " & "));
  }
}

}  // namespace

void add_people(widgets::ResultCard& card, Console& console, const MatchScreen& match) {
  const Game& game = match.game();
  if (game.seats().empty() || game.setup().scenario) return;
  const auto tally_of = [&](const Seat& seat) { return game.tallies()[seat.setup.who].tally; };
  const auto mark_of = [&](const Seat& seat) {
    return mark_for(tally_of(seat), seat.setup.side, game.match().referee.winner());
  };
  const auto claim_of = [&](const Seat& seat) { return std::pair{mark_of(seat), tally_of(seat).goals}; };
  std::vector<Seat> seats{game.seats().begin(), game.seats().end()};
  std::ranges::stable_sort(seats, std::greater{}, claim_of);

  const RunningScore& running = console.evening.running_score;
  const bool shows_wins = !match.counts() && running.matches() > 1;
  const bool rated = std::ranges::any_of(match.rating_changes(), [](const auto& change) { return change.second != 0; });
  card.people.headings = {"Goals", "Assists", "Shots", "Tackles", "Saves"};
  if (shows_wins) card.people.headings.emplace_back("Wins");
  if (rated) card.people.headings.emplace_back("Skill");
  card.people.headings.emplace_back("Rating");

  for (const Seat& seat : seats) {
    const Identity& who = seat.setup.who;
    const Tally tally = tally_of(seat);
    widgets::PeopleTable::Row row{.people = {likeness_of(console, who)}, .shirt = card.teams[seat.setup.side].shirt};
    for (const int count : {tally.goals, tally.assists, tally.shots, tally.tackles, tally.saves})
      row.figures.push_back(std::to_string(count));
    if (shows_wins) row.figures.push_back(std::to_string(running.wins_of(who)));
    const auto change = match.rating_changes().find(who.id);
    if (rated) row.figures.push_back(change == match.rating_changes().end() ? "" : fmt::format("{:+}", change->second));
    row.figures.push_back(fmt::format("{:.1f}", mark_of(seat)));
    card.people.rows.push_back(std::move(row));
  }
  const auto best = std::ranges::count(seats, claim_of(seats.front()), claim_of);
  if (best < std::ssize(seats)) {
    for (widgets::PeopleTable::Row& row : std::span{card.people.rows}.first(best)) row.starred = true;
    card.people.title = best == 1 ? "Player of the match: " + seats.front().setup.who.title() : "Players of the match";
  }
  if (match.people_are_settled()) name_sides_by_their_people(card, game);
  if (shows_wins && running.series().played() > 1) card.note += "  ·  " + series_line(running.series());
}

}  // namespace toepoke::screens
