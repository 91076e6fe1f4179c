#include "saves/career_file.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "career/money.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/own_file.hpp"
#include "platform/user_files.hpp"
#include "saves/person_fields.hpp"
#include "saves/save_fields.hpp"
#include "saves/settings.hpp"

namespace toepoke::saves {

namespace fs = std::filesystem;

namespace {

using namespace career;
using files::Yaml;
using files::YamlValue;

int id_in(const Yaml& value) { return value.integer(0, highest_count); }
int club_in(const Yaml& value) { return value.integer(0, club_count - 1); }

std::vector<Yaml> row_of(const Yaml& list, std::size_t count) {
  std::vector<Yaml> row = list.items();
  if (row.size() != count) list.fail(fmt::format("this should have {} numbers, not {}", count, row.size()));
  return row;
}

// Of a list whose totals are added up.
Yaml short_enough(const Yaml& list) {
  constexpr std::size_t longest = 1000;
  if (list.items().size() > longest) list.fail(fmt::format("this list should have {} items at most", longest));
  return list;
}

// What a team's file cannot say of a player.
YamlValue career_of(const Pro& pro) {
  return YamlValue::map({{"id", pro.id},
                         {"age", pro.age},
                         {"talent", pro.talent},
                         {"form", pro.form},
                         {"fitness", yaml_of(pro.fitness)},
                         {"season", std::array{pro.played, pro.goals, pro.marks}},
                         {"history", each_of(pro.history, [](const Spell& it) {
                            return std::array{it.club, it.from_season, it.played, it.goals};
                          })}});
}

Pro with_career(Pro pro, const Yaml& map) {
  map.allow_only({"id", "age", "talent", "form", "fitness", "season", "history"});
  const std::vector<Yaml> season = row_of(map["season"], 3);
  pro.id = id_in(map["id"]);
  pro.age = map["age"].integer(1, 99);
  pro.talent = map["talent"].integer(-2000, 2000);
  pro.form = map["form"].integer(-100, 100);
  pro.fitness = read_fitness(map["fitness"]);
  pro.played = read_total(season[0]);
  pro.goals = read_total(season[1]);
  pro.marks = read_balance(season[2]);
  pro.history = each_in(short_enough(map["history"]), [](const Yaml& list) {
    const std::vector<Yaml> row = row_of(list, 4);
    return Spell{club_in(row[0]), read_total(row[1]), read_total(row[2]), read_total(row[3])};
  });
  if (pro.history.empty()) map.fail("this player has no history; it should have one club at least");
  return pro;
}

YamlValue club_yaml(const Club& club) {
  catalogue::TeamDocument team = club.colours;
  std::ranges::transform(club.squad, std::back_inserter(team.players), entry_of);
  const auto& [gate, prizes, wages, building, transfers] = club.books;
  return YamlValue::map({{"id", club.id},
                         {"people", club.people},
                         {"owners", each_of(club.owners, [](const Identity& who) { return yaml_of(who); })},
                         {"handicap", club.handicap},
                         {"money", club.money},
                         {"books", std::array{gate, prizes, wages, building, transfers}},
                         {"upgrades", club.upgrades},
                         {"aim", club.aim},
                         {"rival", club.rival},
                         {"run", club.run},
                         {"formation", club.formation_id},
                         {"spots", catalogue::yaml_of(club.formation)},
                         {"style", catalogue::yaml_of(club.style)},
                         {"careers", each_of(club.squad, career_of)},
                         {"team", catalogue::yaml_of(team)}});
}

Club read_club(const Yaml& map, const catalogue::DataFiles& files) {
  map.allow_only({"id", "people", "owners", "handicap", "money", "books", "upgrades", "aim", "rival", "run",
                  "formation", "spots", "style", "careers", "team"});
  const std::vector<Yaml> books = row_of(map["books"], 5);
  Club club{.id = map["id"].text(),
            .colours = catalogue::document_of(catalogue::read_team_file(map["team"], "", files), files),
            .formation_id = map["formation"].text(),
            .formation = catalogue::read_spots(map["spots"]),
            .style = catalogue::read_style(map["style"]),
            .people = map["people"].boolean(),
            .owners = each_in(map["owners"], read_identity),
            .handicap = map["handicap"].integer(0, catalogue::heaviest_handicap),
            .money = read_balance(map["money"]),
            .books = {read_balance(books[0]), read_balance(books[1]), read_balance(books[2]), read_balance(books[3]),
                      read_balance(books[4])},
            .aim = map["aim"].integer(1, division_size),
            .rival = club_in(map["rival"]),
            .run = map["run"].text()};
  for (std::size_t upgrade = 0; const Yaml& level : row_of(map["upgrades"], club.upgrades.size())) {
    club.upgrades.at(upgrade) = level.integer(0, highest_level_of(static_cast<Upgrade>(upgrade)));
    ++upgrade;
  }
  const std::vector<Yaml> careers = map["careers"].items();
  const std::vector<catalogue::PlayerEntry> players = std::exchange(club.colours.players, {});
  if (careers.size() != players.size() || players.size() <= club.formation.size())
    map["careers"].fail(fmt::format("there are {} careers for {} players and {} spots; some have been lost",
                                    careers.size(), players.size(), club.formation.size()));
  for (std::size_t slot = 0; slot < players.size(); ++slot)
    club.squad.push_back(with_career(pro_from(players[slot], club.colours), careers[slot]));
  if (!club.colours.flag) map["team"].fail("this club has no 'flag'; add it");
  return club;
}

YamlValue story_yaml(const Story& story) {
  return YamlValue::map({{"weight", story.weight},
                         {"headline", story.headline},
                         {"text", story.text},
                         {"club", story.club},
                         {"pictured", story.pictured},
                         {"glad", story.glad}});
}

Story read_story(const Yaml& map) {
  map.allow_only({"weight", "headline", "text", "club", "pictured", "glad"});
  return {read_balance(map["weight"]), map["headline"].text(), map["text"].text(),
          club_in(map["club"]),        id_in(map["pictured"]), map["glad"].boolean()};
}

YamlValue honours_yaml(const Honours& honours) {
  return YamlValue::map({{"tables", honours.tables},
                         {"cup", honours.cup_winner},
                         {"scorer", honours.top_scorer},
                         {"goals", honours.top_scorers_goals}});
}

// Between them the lists hold every club once.
std::vector<std::vector<int>> read_everyone(const Yaml& value, const std::vector<Yaml>& lists, std::size_t count) {
  std::vector<std::vector<int>> all;
  std::set<int> seen;
  for (const Yaml& list : lists) {
    all.push_back(each_in(list, club_in));
    if (all.back().size() * count == club_count) seen.insert(all.back().begin(), all.back().end());
  }
  if (all.size() != count || seen.size() != club_count)
    value.fail(fmt::format("this should list each of the {} clubs once", club_count));
  return all;
}

Honours read_honours(const Yaml& map) {
  map.allow_only({"tables", "cup", "scorer", "goals"});
  Honours honours{.cup_winner = club_in(map["cup"]),
                  .top_scorer = map["scorer"].text(),
                  .top_scorers_goals = read_total(map["goals"])};
  std::ranges::move(read_everyone(map["tables"], map["tables"].items(), division_count), honours.tables.begin());
  return honours;
}

std::vector<YamlValue> results_of(const World& world) {
  std::vector<YamlValue> results;
  for (int week = 0; week <= world.week; ++week) {
    for (const Tie tie : world.ties_of(week)) {
      const std::optional<Result>& result = world.fixture(tie).result;
      if (result)
        add_result(results.emplace_back(YamlValue::map({{"week", week + 1}, {"home", world.clubs_in(tie).home}})),
                   *result);
    }
  }
  return results;
}

void read_results(const Yaml& list, World& world) {
  for (const Yaml& map : list.items()) {
    map.allow_only({"week", "home", "goals", "extra_time", "penalties", "scorers"});
    const std::optional<Tie> tie = world.tie_of(club_in(map["home"]), map["week"].integer(1, world.week + 1) - 1);
    if (!tie || std::ranges::count(world.contests[tie->contest].competition.due(), tie->fixture) == 0)
      map.fail("this tie is not due after the results above it; one of them has been changed or lost");
    const auto scorer = [](Side /*side*/, const Yaml& id) { return id_in(id); };
    world.contests[tie->contest].competition.record(tie->fixture, read_result(map, tie->contest == the_cup, scorer));
  }
  for (int week = 0; week < world.week; ++week) {
    if (!std::ranges::all_of(world.ties_of(week), [&](Tie tie) { return world.fixture(tie).settled(); }))
      list.fail(fmt::format("a result of week {} has been lost", week + 1));
  }
}

Deal read_deal(const Yaml& list, const World& world) {
  const std::vector<Yaml> row = row_of(list, 4);
  const Deal deal{id_in(row[0]), club_in(row[1]), club_in(row[2]), read_total(row[3])};
  if (deal.from == deal.to || !world.clubs[deal.from].find(deal.player))
    list.fail("that club has no such player to sell; remove this deal");
  return deal;
}

}  // namespace

std::string career_text(const World& world) {
  const Rules& rules = world.rules;
  const std::vector<Contest> leagues{world.contests.begin(), world.contests.begin() + division_count};
  return YamlValue::map(
             {{"version", career_version},
              {"career", YamlValue::map({{"mode", rules.mode}, {"level", rules.level}, {"minutes", rules.minutes}})},
              {"seed", std::to_string(world.seed)},
              {"season", world.season},
              {"week", world.week + 1},
              {"last_id", world.last_id},
              {"window", world.window_is_open},
              {"deals",
               each_of(world.deals, [](const Deal& it) { return std::array{it.player, it.from, it.to, it.price}; })},
              {"margins", world.margins},
              {"divisions", each_of(leagues, [](const Contest& it) { return it.clubs; })},
              {"cup", world.contests[the_cup].clubs},
              {"results", results_of(world)},
              {"news", each_of(world.news, story_yaml)},
              {"back_page", each_of(world.back_page, story_yaml)},
              {"honours", each_of(world.honours, honours_yaml)},
              {"clubs", each_of(world.clubs, club_yaml)},
              {"whole", true}})
      .text("Toepoke rewrites this file after every match.");
}

World read_career(const Yaml& file, const catalogue::DataFiles& files) {
  read_version(file, career_version, "career");
  file.allow_only({"version", "career", "seed", "season", "week", "last_id", "window", "deals", "margins", "divisions",
                   "cup", "results", "news", "back_page", "honours", "clubs", "whole"});
  require_whole(file);
  const Yaml rules = file["career"];
  rules.allow_only({"mode", "level", "minutes"});
  World world{.rules = {rules["mode"].text(), rules["level"].text(), rules["minutes"].integer(1, longest_match)},
              .seed = read_seed(file["seed"]),
              .season = std::max(read_total(file["season"]), 1),
              .week = file["week"].integer(1, weeks_in_a_season + 1) - 1,
              .clubs = each_in(file["clubs"], [&](const Yaml& map) { return read_club(map, files); }),
              .last_id = read_total(file["last_id"]),
              .window_is_open = file["window"].boolean(),
              .news = each_in(file["news"], read_story),
              .back_page = each_in(file["back_page"], read_story),
              .honours = each_in(file["honours"], read_honours),
              .margins = each_in(short_enough(file["margins"]), read_balance)};
  if (world.clubs.size() != club_count)
    file["clubs"].fail(fmt::format("there are {} clubs; there should be {}", world.clubs.size(), club_count));
  for (const std::vector<int>& clubs : read_everyone(file["divisions"], file["divisions"].items(), division_count))
    world.contests.push_back(league_of(clubs));
  world.contests.push_back(cup_of(read_everyone(file["cup"], {file["cup"]}, 1).front()));
  read_results(file["results"], world);
  world.deals = each_in(file["deals"], [&](const Yaml& list) { return read_deal(list, world); });
  return world;
}

std::vector<fs::path> saved_careers() { return saves_of(catalogue::FileKind::Career); }

fs::path new_career_path(const World& world) {
  const auto ours = std::ranges::find(world.clubs, true, &Club::people);
  return folder_of(catalogue::FileKind::Career) /
         (catalogue::file_name_for(ours == world.clubs.end() ? "" : ours->colours.name) + ".yaml");
}

fs::path previous_save_of(const fs::path& career) { return fs::path{career} += ".previous"; }

bool save_career(files::SharedSave& file, const World& world) {
  const std::string text = career_text(world);
  const std::optional<std::string>& before = file.last_seen();
  if (before && !file.changed_elsewhere()) {
    if (*before == text) return false;
    platform::save_file(previous_save_of(file.path()), *before);
  }
  return file.write(text);
}

}  // namespace toepoke::saves
