#include "lab/career_weeks.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "career/market.hpp"
#include "career/season.hpp"
#include "lab/parallel.hpp"
#include "loop/match_loop.hpp"

namespace toepoke::lab {
namespace {

const career::Club& cup_winner(const career::World& world) {
  return world.clubs[world.contests[career::the_cup].winner()];
}

}  // namespace

std::vector<Matchday::Booked> booked(const career::World& world, std::span<const career::Tie> ties,
                                     const catalogue::DataFiles& files) {
  std::vector<Matchday::Booked> matches;
  for (const career::Tie tie : ties) {
    matches.push_back({static_cast<int>(matches.size()),
                       std::make_shared<const GameSetup>(career::setup_for(world, tie, career::PlayedBy::Cpu, files)),
                       world.seed_for(tie)});
  }
  return matches;
}

void play_week(career::World& world, int jobs, const catalogue::DataFiles& files) {
  career::close_window(world);
  const std::vector<career::Tie> ties = world.due();
  const std::vector<Matchday::Booked> matches = booked(world, ties, files);
  std::vector<MatchReport> reports(ties.size());
  in_parallel(static_cast<int>(ties.size()), jobs, [&](int match) {
    MatchLoop loop{matches[match].setup, matches[match].seed};
    loop.play_out();
    reports[match] = saves::report_of(loop.game());
  });
  for (std::size_t match = 0; match < ties.size(); ++match) career::record(world, ties[match], reports[match]);
  career::end_week(world);
}

std::string season_json(const career::World& world) {
  using Json = nlohmann::ordered_json;
  Json divisions = Json::array();
  for (int division = 0; division < career::division_count; ++division) {
    Json& rows = divisions.emplace_back(Json::array());
    for (const Standing& standing : world.table(division)) {
      const career::Club& club = world.clubs[standing.team];
      rows.push_back({{"club", club.id},
                      {"played", standing.played()},
                      {"points", standing.points()},
                      {"goals_for", standing.scored},
                      {"goals_against", standing.conceded},
                      {"strength", std::round(club.strength() * 10) / 10},
                      {"money", club.money},
                      {"squad", club.squad.size()}});
    }
  }
  return Json{{"season", world.season}, {"divisions", divisions}, {"cup", cup_winner(world).id}}.dump() + '\n';
}

std::string season_text(const career::World& world) {
  std::string line = fmt::format("Season {:<3} champions {:<18} cup {:<18} strength", world.season,
                                 world.clubs[world.table(0).front().team].colours.name, cup_winner(world).colours.name);
  for (int division = 0; division < career::division_count; ++division) {
    double sum = 0;
    for (const int club : world.contests[division].clubs) sum += world.clubs[club].strength();
    line += fmt::format(" {:.1f}", sum / career::division_size);
  }
  return line + '\n';
}

}  // namespace toepoke::lab
