// Settings, profiles, competitions, nights and careers. Each that opens is played on a little and saved.
#include "career/money.hpp"
#include "career/news.hpp"
#include "catalogue/match_options.hpp"
#include "competition/verdicts.hpp"
#include "files/text_file.hpp"
#include "fuzzer.hpp"
#include "people/awards.hpp"
#include "people/rota.hpp"
#include "people/standings.hpp"
#include "people/timetable.hpp"
#include "saves/campaign_file.hpp"
#include "saves/career_file.hpp"
#include "saves/night_file.hpp"
#include "saves/profiles_file.hpp"
#include "saves/settings.hpp"
#include "support/quick_career.hpp"
#include "yaml_mutator.hpp"

namespace toepoke::fuzz {
namespace {

using catalogue::FileKind;
using files::Yaml;
using testing::game_files;

Yaml parsed(const std::string& bytes) { return Yaml::parse(files::decoded_text(bytes, "save.yaml"), "save.yaml"); }

// The lobby drops a choice that it does not offer. Here that also keeps a made-up path from being opened.
bool is_offered(const saves::MatchChoice& choice) {
  const auto offers = [](FileKind kind, const std::string& id) { return game_files().find(kind, id) != nullptr; };
  return offers(FileKind::Team, choice.team.home) && offers(FileKind::Team, choice.team.away) &&
         choice.weights == BySide<std::string>{} &&
         std::ranges::all_of(choice.modifiers, [&](const std::string& id) { return offers(FileKind::Modifier, id); });
}

void use(const saves::Settings& settings) {
  saves::Settings carried;
  saves::carry_changes({}, settings, carried);
  std::ignore = saves::read_settings(parsed(saves::settings_text(carried)));
  if (!is_offered(settings.match)) return;
  kick_off([&] {
    const catalogue::MatchOptions options = saves::options_for(settings.match);
    const Mode mode = catalogue::load_setup({.mode = options.mode}, game_files()).match.mode;
    GameSetup setup = catalogue::load_setup(saves::with_party_rules(options, settings.match, mode), game_files());
    Team& home = setup.match.teams.home;
    for (const auto& [whose, tactics] : settings.tactics)
      home = catalogue::with_tactics(home, tactics, setup.match.mode, game_files());
    return setup;
  });
}

void use(people::Household household) {
  const auto reopened = [&] { return saves::read_profiles(parsed(saves::profiles_text(household))); };
  require(reopened() == household, "profiles are saved whole");
  people::Report report{.score = {{2, 1}, Side::Home}};
  people::Contenders contenders;
  for (int place = 0; place < std::min<int>(static_cast<int>(household.profiles.size()), max_seats); ++place) {
    const people::Profile& profile = household.profiles[place];
    std::ignore = household.rival_of(profile.id);
    report.sides[both_sides.at(place % 2)].push_back({profile.id, profile.handicap, {.goals = 1}});
    contenders[both_sides.at(place % 2)].push_back({profile.rating, profile.handicap});
  }
  std::ignore = people::with_suggested_handicaps(contenders, 0);
  household.record(report);
  household.cabinet.note(people::GreatGoal{.merit = household.cabinet.stars(), .file = "goal.replay"});
  if (household.profiles.size() > 2) household.remove(household.profiles.back().id);
  std::ignore = reopened();
}

void use(saves::Campaign campaign) {
  const Competition& competition = campaign.competition;
  if (!competition.finished())
    kick_off([&] { return saves::setup_for(campaign, competition.due().front(), game_files()); });
  while (!competition.finished()) {
    const int fixture = competition.due().front();
    const FootballerId scorer = campaign.entrants[campaign.fixture(fixture).team.home].team.squad.back().id;
    campaign.record(fixture, {{.goals = {1, 0}, .scorers = {{scorer}, {}}}, {{{.id = scorer, .reds = 1}}, {}}});
  }
  std::ignore = verdicts_of(competition);
  std::ignore = top_scorers(competition.fixtures());
  const saves::Campaign again = saves::read_campaign(parsed(saves::campaign_text(campaign)), game_files());
  require(again.competition.fixtures() == competition.fixtures(), "a competition is saved whole");
}

void play_the_next(people::Night& night, int pads) {
  const std::optional<people::LineUp> sides = people::next_line_up(night, pads);
  if (!sides) return;
  people::NightMatch match{*sides, {{1, 0}, Side::Home}};
  for (const Side side : both_sides) match.tallies[side].resize((*sides)[side].size());
  night.seconds_spent += static_cast<int>(60 * people::minutes_for_the_next(night));
  night.matches.push_back(match);
  people::cut_to_fit(night, pads);
}

void use(people::Night night) {
  const auto reopened = [&] { return saves::read_night(parsed(saves::night_text(night))); };
  require(reopened() == night, "a night is saved whole");
  for (const int pads : {max_seats, 4, 2}) {
    std::ignore = people::table_of(night);
    std::ignore = people::awards_of(night);
    std::ignore = people::minutes_to_come(night);
    play_the_next(night, pads);
    people::plan(night, pads);
  }
  if (!night.here().empty()) people::go_home(night, night.here().front());
  for (int marker = 0; marker < marker_count; ++marker) {
    const auto has_it = [&](const people::Attendee& attendee) { return attendee.who.marker == marker; };
    if (people::may_arrive(night) && std::ranges::none_of(night.attendees, has_it)) people::arrive(night, {{marker}});
  }
  play_the_next(night, max_seats);
  std::ignore = reopened();
}

void use(career::World world) {
  for (const career::Deal& deal : std::vector{world.deals}) {
    std::ignore = career::proceeds_of(deal);
    if (!career::obstacle_to(world, deal)) career::do_deal(world, deal);
  }
  std::ignore = career::level_to_suggest(world);
  for (const career::Club& club : world.clubs) {
    for (const career::Pro& pro : club.squad) std::ignore = pro.in_all();
  }
  if (const std::vector<career::Tie> due = world.due(); !due.empty())
    kick_off([&] { return career::setup_for(world, due.back(), career::PlayedBy::People, game_files()); });
  if (world.season_is_over()) {
    career::end_season(world, game_files());
  } else {
    testing::roll_week(world);
  }
  std::ignore = saves::read_career(parsed(saves::career_text(world)), game_files());
}

template <class Read>
bool try_reading(const Read& read) {
  auto save = unless_refused(read);
  if (save) use(std::move(*save));
  return save.has_value();
}

// With a short squad in each club, so that it is quick to read.
std::string small_competition(const Format& format) {
  const saves::Campaign sampled =
      saves::read_campaign(parsed(sample("tests/saves/competition-1-short-squad.yaml")), game_files());
  std::vector<saves::Entrant> entrants(format.teams, sampled.entrants.front());
  for (int place = 0; place < format.teams; ++place) entrants[place].team.id += std::to_string(place);
  entrants.front().owners = {{3, "Ann", 77}};
  saves::Campaign campaign = saves::begin_campaign({format, sampled.rules.mode}, entrants, 1);
  campaign.record(campaign.competition.due().front(), {{.goals = {1, 1}, .penalties = BySide{4, 3}}});
  return saves::campaign_text(campaign);
}

std::string career_at(int week) {
  career::World world = testing::new_world(1, true, {.mode = "cage"});
  world.clubs[testing::our_club].owners = {{3, "Ann", 77}};
  world.margins = {1, -2, 0, 3};
  testing::roll_until_week(world, week);
  return saves::career_text(world);
}

// The samples have none of these.
std::string settings_with_tactics() {
  saves::Settings settings{.match = {.modifiers = {"turbo"}}, .drills_passed = {"pass"}, .favourite_teams = {"reds"}};
  const Team& reds = testing::default_setup("arcade").match.teams.home;
  settings.tactics[{"arcade", "reds"}] = {reds.formation_id, reds.style, {reds.squad[3].name, reds.squad[0].name}};
  return saves::settings_text(settings);
}

std::string profiles_with_a_cabinet() {
  people::Household household = saves::read_profiles(parsed(sample("tests/saves/profiles-1.yaml")));
  people::Cabinet& cabinet = household.cabinet;
  cabinet.note(&people::Cabinet::challenges, household.profiles.back().id, "lob", {2, 300});
  cabinet.note(people::Trophy{"World cup", "Reds", "Ann", "cup-1"});
  cabinet.note(people::Feat::BiggestWin, {5, "Ann", "Reds 5-0 Blues"});
  cabinet.note(people::GreatGoal{40, "Ann", "31 m", "goal.replay"});
  return saves::profiles_text(household);
}

}  // namespace

std::vector<Seed> seeds() {
  return {{"settings", sample("tests/saves/settings-1.yaml")},
          {"settings", sample("tests/saves/settings-2.yaml")},
          {"settings", settings_with_tactics()},
          {"profiles", sample("tests/saves/profiles-1.yaml")},
          {"profiles", profiles_with_a_cabinet()},
          {"nights", sample("tests/saves/night-1.yaml")},
          {"competitions", sample("tests/saves/competition-1-short-squad.yaml")},
          {"competitions", sample("tests/saves/competition-2.yaml")},
          {"competitions", small_competition({CompetitionKind::Knockout, 3})},
          {"competitions", small_competition({CompetitionKind::League, 3, true})},
          {"competitions", small_competition({CompetitionKind::WorldCup, 8})},
          {"careers", sample("tests/saves/career-1.yaml")},
          {"careers", career_at(career::halfway - 1)},
          {"careers", career_at(career::weeks_in_a_season)}};
}

// Each reader refuses the other kinds at their first key.
bool try_input(const std::string& bytes) {
  const std::optional<Yaml> file = unless_refused([&] { return parsed(bytes); });
  return file && (try_reading([&] { return saves::read_settings(*file); }) ||
                  try_reading([&] { return saves::read_profiles(*file); }) ||
                  try_reading([&] { return saves::read_campaign(*file, game_files()); }) ||
                  try_reading([&] { return saves::read_night(*file); }) ||
                  try_reading([&] { return saves::read_career(*file, game_files()); }));
}

std::string mutated(const std::string& bytes, Random& random) {
  return random.chance(0.1) ? with_bytes_changed(bytes) : with_a_node_changed(bytes, random);
}

}  // namespace toepoke::fuzz
