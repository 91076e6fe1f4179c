#include "screens/career/career_match.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "career/news.hpp"
#include "career/season.hpp"
#include "catalogue/match_options.hpp"
#include "screens/career/open_career.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/menus/menus.hpp"
#include "screens/question_screen.hpp"
#include "screens/trophies/trophy_screens.hpp"

namespace toepoke::screens {
namespace {

// Whoever plays first for a club is taken to run it, and a guest gives way to anybody with a name.
void note_owners(career::Club& club, const PerSeat<SeatSetup>& seats, Side side) {
  if (!club.people || std::ranges::any_of(club.owners, [](const Identity& who) { return who.id != guest; })) return;
  std::vector<Identity> players;
  for (const SeatSetup& seat : seats) {
    if (seat.side == side) players.push_back(seat.who);
  }
  if (!players.empty()) club.owners = players;
}

void record(OpenCareer& career, career::Tie tie, const Game& game) {
  const MatchReport report = saves::report_of(game);
  const BySide<bool> people = career.world.people_in(tie);
  const Side ours = people.home ? Side::Home : Side::Away;
  const bool against_the_cpu = !people[other(ours)] && std::ranges::none_of(game.seats(), [&](const Seat& seat) {
    return seat.setup.side != ours;
  });
  if (against_the_cpu) career::note_margin(career.world, report.result.goals[ours] - report.result.goals[other(ours)]);
  career::record(career.world, tie, report);
  career.save();
}

}  // namespace

void play_career_match(Console& console, OpenCareer& career, career::Tie tie, const std::function<void()>& played) {
  const auto setup = std::make_shared<const GameSetup>(
      career::setup_for(career.world, tie, career::PlayedBy::People, console.files()));
  const BySide<int> clubs = career.world.clubs_in(tie);
  std::vector<SeatSetup> expected;
  for (const Side side : both_sides) {
    const career::Club& club = career.world.clubs[clubs[side]];
    for (const Identity& owner : club.people ? club.owners : std::vector<Identity>{})
      expected.push_back({.side = side, .who = owner});
    if (club.people && club.owners.empty())
      expected.push_back({.side = side, .who = {static_cast<int>(expected.size())}});
  }
  const auto kick_off = [=, &console, &career] {
    for (const Side side : both_sides) note_owners(career.world.clubs[clubs[side]], console.roster.seats(), side);
    career.play_the_rest();
    MatchPlan plan{.setup = setup,
                   .seed = career.world.seed_for(tie),
                   .opening = setup->match.is_final ? Opening::Full : Opening::LineUps};
    plan.record_result = [&career, tie, played](const Game& game) {
      record(career, tie, game);
      played();
    };
    OwnedScreen match = match_for_those_who_joined(console, std::move(plan));
    console.screens.replace(console.screens.top(), std::move(match));
  };
  const int room = setup->match.mode.room_on_a_side();
  console.screens.open(joining_screen(console, setup->match, {room, room}, expected, kick_off));
}

void open_career_tactics(Console& console, OpenCareer& career, int club) {
  const career::Club& ours = career.world.clubs[club];
  const Team team = career::team_of(ours, console.files().palette());
  MatchSetup match = catalogue::load_setup({.mode = career.world.rules.mode}, console.files()).match;
  match.teams.home = team;
  console.screens.open(
      tactics_screen(console, team, match, Side::Home, ours.fitness(), [&career, club](const Team& changed) {
        career::follow_tactics(career.world.clubs[club], changed);
        career.save();
      }));
}

void suggest_a_level(Console& console, OpenCareer& career) {
  const int step = career::level_to_suggest(career.world);
  const std::vector<catalogue::Listing> levels = console.catalogue().listings(catalogue::FileKind::Level);
  const auto next =
      std::ranges::find(levels, career.world.rules.level, &catalogue::Listing::id) - levels.begin() + step;
  if (step == 0 || next < 0 || next >= std::ssize(levels)) return;
  career.world.margins.clear();
  const auto change = [&career, id = levels[next].id] {
    career.world.rules.level = id;
    career.save();
  };
  console.screens.open(
      question_screen(console, {"level", step > 0 ? "Too easy?" : "Too hard?",
                                button("Stay as it is", "You can change it in Options at any time.", {}),
                                button("Try " + levels[next].name, levels[next].about, change), "CPU level"}));
}

void hand_out_trophies(Console& console, const OpenCareer& career) {
  const career::World& world = career.world;
  for (int contest = 0; contest <= career::the_cup; ++contest) {
    const int winner = world.contests[contest].winner();
    const career::Club& club = world.clubs[winner];
    if (!club.people) continue;
    const std::string title = contest == career::the_cup ? "The Cup" : career::division_name(contest);
    const std::string owners = titles_of(club.owners);
    const people::Trophy trophy{fmt::format("{}, season {}", title, world.season), club.colours.name, owners,
                                fmt::format("career {} {} {}", world.seed, world.season, contest)};

    console.screens.open(winners_screen(
        console, {career::team_of(club, console.files().palette()), career.pages.crest_of(winner),
                  contest == career::the_cup ? "Cup winners!" : "Champions!", owners, trophy.title, trophy}));
  }
}

}  // namespace toepoke::screens
