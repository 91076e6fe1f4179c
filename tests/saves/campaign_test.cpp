#include <csignal>
#include <set>

#include <doctest/doctest.h>

#include "catalogue/catalogue.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/shared_save.hpp"
#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "saves/campaign_file.hpp"
#include "support/damage.hpp"
#include "support/rovers.hpp"
#include "support/scratch.hpp"
#include "support/trial.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;
using namespace catalogue;
using namespace saves;

const char* const sample = "tests/saves/competition-1.yaml";
const char* const latest_sample = "tests/saves/competition-2.yaml";

Campaign campaign_of(const std::string& text) {
  return read_campaign(Yaml::parse(decoded_text(text, "c.yaml"), "c.yaml"), game_files());
}

Campaign begun(const Format& format, const std::vector<TeamFile>& teams, std::uint64_t seed = 1) {
  const DataFiles files;
  std::vector<Entrant> entrants;
  for (const TeamFile& file : std::span{teams}.first(format.teams)) {
    entrants.push_back({file, fielded(file, default_setup().match.mode, files)});
  }
  return begin_campaign({format}, entrants, seed);
}

const Footballer& best_scorer_in(const Campaign& cup) {
  const Scorer best = top_scorers(cup.competition.fixtures()).at(0);
  return *std::ranges::find(cup.entrants[best.team].team.squad, best.id, &Footballer::id);
}

void play_next(Campaign& campaign) {
  const int next = campaign.competition.due().back();
  const FootballerId scorer = campaign.entrants[campaign.fixture(next).team.home].team.squad[5].id;
  Result result{.goals = {1, next % 3}, .scorers = {.home = {scorer}}};
  if (!campaign.fixture(next).group && !result.winner()) result = {{1, 1}, BySide<int>{2, 4}, true};
  campaign.competition.record(next, result);
}

}  // namespace

TEST_CASE("a save gives back the same competition at every stage") {
  const std::vector<TeamFile> teams = all_teams();
  for (const Format format : {Format{CompetitionKind::WorldCup, 8}, Format{CompetitionKind::Knockout, 5},
                              Format{CompetitionKind::League, 3, true}}) {
    Campaign campaign = begun(format, teams);
    Team& coached = campaign.entrants[1].team;
    std::swap(coached.squad[3], coached.squad[12]);
    coached.style.width = from_hundred(30);
    while (!campaign.competition.finished()) {
      play_next(campaign);
      const Campaign loaded = campaign_of(campaign_text(campaign));
      REQUIRE(loaded.competition.fixtures() == campaign.competition.fixtures());
      CHECK(campaign_text(loaded) == campaign_text(campaign));
      CHECK(loaded.entrants[1].team.squad[3].name == coached.squad[3].name);
      CHECK(loaded.entrants[1].team.style.width == coached.style.width);
    }
  }
}

TEST_CASE("a world cup's best four are in different groups, and the draw follows the seed") {
  const std::vector<TeamFile> teams = all_teams();
  const Campaign cup = begun({CompetitionKind::WorldCup, 16}, teams);
  for (int team = 4; team < 16; ++team) {
    for (int top = 0; top < 4; ++top) CHECK(overall(cup.entrants[top].team) >= overall(cup.entrants[team].team));
  }
  CHECK(campaign_text(cup) == campaign_text(begun({CompetitionKind::WorldCup, 16}, teams)));
  CHECK(campaign_text(cup) != campaign_text(begun({CompetitionKind::WorldCup, 16}, teams, 2)));
}

TEST_CASE("the CPU's level applies only against people, whichever end they are") {
  Campaign cup = begun({CompetitionKind::League, 2, true}, all_teams());
  cup.rules.level = "rookie";
  const double normal = default_setup().level.home.reaction;
  CHECK(setup_for(cup, 0, game_files()).level.away.reaction == normal);
  cup.entrants[0].people = true;
  for (const int fixture : {0, 1}) {
    const Side ours = cup.people_in(fixture).home ? Side::Home : Side::Away;
    CHECK(setup_for(cup, fixture, game_files()).level[ours].reaction == normal);
    CHECK(setup_for(cup, fixture, game_files()).level[other(ours)].reaction > normal);
  }
}

TEST_CASE_FIXTURE(ScratchHome, "any name survives a save, and so does a team whose files have gone") {
  const std::string name = R"({0} "Ψ": #ff0000 [%s\)";
  const std::filesystem::path folder = user_data_folder();
#ifdef _WIN32  // which allows no colon
  const std::string id = "a #'b'";
#else
  const std::string id = "a: 'b'";
#endif
  save_file(folder / "teams" / (id + ".yaml"),
            rovers("' " + name + "'") + "formations: {arcade: mine}\nstadium: solana");
  save_file(folder / "formations" / "mine.yaml",
            read_text_file(game_files().find(FileKind::Formations, "3-2-1")->path));
  std::vector<TeamFile> teams = all_teams();
  std::ranges::partition(teams, [&](const TeamFile& file) { return file.team.name == name; });
  const std::string text = campaign_text(begun({CompetitionKind::Knockout, 2}, teams));
  std::filesystem::remove_all(folder);

  const BySide<Team> sides = setup_for(campaign_of(text), 0, game_files()).match.teams;
  const Team& mine = sides.home.name == name ? sides.home : sides.away;
  CHECK(mine.name == name);
  CHECK(mine.id == id);
  CHECK(mine.formation_id == "mine");
  CHECK(mine.stadium == "solana");
  CHECK(mine.formation[3].role == Role::Defender);
}

#ifndef _WIN32  // it fills the disk with a limit on file sizes
TEST_CASE_FIXTURE(ScratchHome, "a disk that fills at any point of a save leaves the last good one") {
  Campaign cup = begun({CompetitionKind::League, 4}, all_teams());
  const std::filesystem::path file = new_campaign_path(CompetitionKind::League);
  SharedSave save{file};
  save.write(campaign_text(cup));
  const std::string good = read_text_file(file);
  play_next(cup);

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  for (const std::size_t room : {std::size_t{0}, good.size() / 2, good.size()}) {
    const rlimit full{room, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    bool refused = false;
    try {
      save.write(campaign_text(cup));
    } catch (const FileError&) {
      refused = true;
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(refused);
    CHECK(read_text_file(file) == good);
  }
  std::ignore = std::signal(SIGXFSZ, handler);
  CHECK(saved_campaigns() == std::vector{file});
}
#endif

TEST_CASE("a short squad comes out of a save with the same invented players") {
  const Campaign cup = campaign_of(read_text_file(game_root() / "tests/saves/competition-1-short-squad.yaml"));
  const Team& team = cup.entrants[0].team;
  REQUIRE(team.squad.size() == 11);
  CHECK(team.squad[0].name == "Ann");
  CHECK(team.squad[1].name == "Ringer");
  CHECK(team.squad[10].name == "Passer-by");
  CHECK(best_scorer_in(cup).number == 2);
}

TEST_CASE("a save from a newer release is refused, whatever is in it") {
  CHECK_THROWS_WITH_AS(campaign_of("version: 99\nseasons: 3"),
                       doctest::Contains{"c.yaml:1: this competition was saved by a newer"}, FileError);
}

TEST_CASE("the sample of format 1 opens, and can be played on") {
  const Campaign cup = campaign_of(read_text_file(game_root() / sample));
  CHECK(cup.competition.round() == 4);
  REQUIRE(cup.competition.due().size() == 1);
  const GameSetup final = setup_for(cup, cup.competition.due().front(), game_files());
  CHECK(final.match.knockout);
  CHECK(final.match.teams.home.name == "South Korea");
  CHECK(final.match.teams.away.name == "England");
}

TEST_CASE("the sample of format 2 is the same competition as that of format 1") {
  const Campaign cup = campaign_of(read_text_file(game_root() / latest_sample));
  CHECK(campaign_text(cup) == campaign_text(campaign_of(read_text_file(game_root() / sample))));
  CHECK(best_scorer_in(cup).name == "Rushbrooke");
}

TEST_CASE("no two footballers in a competition have one id") {
  std::set<FootballerId> ids;
  for (const Entrant& entrant : begun({CompetitionKind::League, 32}, all_teams()).entrants) {
    for (const Footballer& footballer : entrant.team.squad) CHECK(ids.insert(footballer.id).second);
  }
}

TEST_CASE("the longest league, full of goals, is small enough to be read again") {
  Campaign cup = begun({CompetitionKind::League, 32, true}, all_teams());
  while (!cup.competition.finished()) {
    const int next = cup.competition.due().back();
    Result result{.goals = {40, 40}};
    for (const Side side : both_sides)
      result.scorers[side].assign(40, cup.entrants[cup.fixture(next).team[side]].team.squad[9].id);
    cup.competition.record(next, result);
  }
  CHECK(campaign_text(cup).size() < max_file_bytes);
}

TEST_CASE("a save that is cut short never passes for a whole one") {
  const std::string text = read_text_file(game_root() / latest_sample);
  for (std::size_t end = text.find('\n'); end + 1 < text.size(); end = text.find('\n', end + 1)) {
    CHECK_THROWS_AS(campaign_of(text.substr(0, end)), FileError);
  }
}

TEST_CASE("a damaged save gives an error with a line, or a competition that can be finished") {
  const std::string text = read_text_file(game_root() / sample);
  const auto finish = [](const std::string& damaged) {
    for (Campaign cup = campaign_of(damaged); !cup.competition.finished();) play_next(cup);
  };
  CHECK(text_survives_damage(text, finish));
  // Most of a save is its teams, so this aims at the rest.
  const std::size_t teams = text.find("    team:");
  CHECK(text_survives_damage(text.substr(0, teams),
                             [&](const std::string& start) { finish(start + text.substr(teams)); }));
}

TEST_CASE("a ban and tired legs carry from one tie of a cup to the next, through its save") {
  Campaign cup = begun({CompetitionKind::League, 2, true}, all_teams());
  const Team& team = cup.entrants[cup.fixture(0).team.home].team;
  const FootballerId sent_off = team.squad[1].id;
  const FootballerId star = std::ranges::find_if(team.squad.begin() + 2, team.squad.end(), [](const Footballer& it) {
                              return it.trait != Trait::None;
                            })->id;
  cup.record(0, {{{1, 0}}, {{{.id = sent_off, .share = 50, .reds = 1}, {.id = star, .share = 100}}, {}}});
  cup = read_campaign(Yaml::parse(campaign_text(cup), "cup.yaml"), game_files());
  const std::vector<Footballer> squad = setup_for(cup, 1, game_files()).match.teams.away.squad;
  CHECK(std::ranges::count(squad, sent_off, &Footballer::id) == 0);
  CHECK(std::ranges::find(squad, star, &Footballer::id)->tiredness > 0);
}

}  // namespace toepoke::testing
