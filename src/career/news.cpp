#include "career/news.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

namespace toepoke::career {
namespace {

constexpr std::size_t stories_on_a_page = 5;
constexpr std::size_t most_kept = 24;
constexpr std::size_t alike_for = 10;  // letters, at the start of two headlines

int interest_in(const World& world, int club) {
  int interest = world.division_of(club) == 0 ? 4 : 0;
  for (int ours = 0; ours < club_count; ++ours) {
    if (!world.clubs[ours].people) continue;
    if (ours == club) return 50;
    if (world.division_of(ours) == world.division_of(club))
      interest = std::max(interest, world.clubs[ours].rival == club ? 28 : 20);
  }
  return interest;
}

// Ties come in any order, so those of one weight go by their words.
void put_in_order(std::vector<Story>& news) {
  std::ranges::sort(news, {}, [](const Story& story) { return std::tuple{-story.weight, story.headline, story.text}; });
}

int length_of_run(const Club& club) {
  const std::size_t before = club.run.find_last_not_of(club.run.back());
  return static_cast<int>(before == std::string::npos ? club.run.size() : club.run.size() - before - 1);
}

// One match, as one side of it would tell it.
class MatchStory {
 public:
  MatchStory(const World& world, Tie tie, const MatchReport& report, Side side)
      : world_{world},
        tie_{tie},
        report_{report},
        side_{side},
        us_{world.clubs[world.clubs_in(tie)[side]]},
        them_{world.clubs[world.clubs_in(tie)[other(side)]]},
        scored_{report.result.goals[side]},
        conceded_{report.result.goals[other(side)]} {}

  [[nodiscard]] Story story() const {
    const std::optional<Side> winner = report_.result.winner();
    Angle angle = drawn();
    if (winner) angle = winner == side_ ? won() : lost();
    Random random = world_.dice_for(World::Purpose::Aftermath, club_count + world_.clubs_in(tie_)[side_]);
    const Pro& hero = *us_.find(best().id);
    return {angle.weight,
            fmt::format(fmt::runtime(random.one_of(angle.headlines)), fmt::arg("us", us_.colours.name),
                        fmt::arg("them", them_.colours.name), fmt::arg("hero", hero.name), fmt::arg("scored", scored_),
                        fmt::arg("conceded", conceded_), fmt::arg("run", length_of_run(us_))),
            facts(),
            world_.clubs_in(tie_)[side_],
            hero.id,
            winner != other(side_) && scored_ + conceded_ > 0};
  }

 private:
  struct Angle {
    int weight = 0;
    std::vector<std::string_view> headlines;
  };

  [[nodiscard]] const Performance& best() const {
    return *std::ranges::max_element(report_.performances[side_], {},
                                     [](const Performance& it) { return std::pair{it.goals, it.saves + it.tackles}; });
  }
  [[nodiscard]] bool is_a_derby() const { return us_.rival == world_.clubs_in(tie_)[other(side_)]; }
  [[nodiscard]] bool is_the_final() const { return world_.contests[tie_.contest].competition.is_final(tie_.fixture); }
  [[nodiscard]] int divisions_below() const {
    return world_.division_of(world_.clubs_in(tie_)[side_]) - world_.division_of(world_.clubs_in(tie_)[other(side_)]);
  }

  [[nodiscard]] Angle won() const {
    const bool ends_a_bad_run = std::string_view{us_.run}.ends_with("LLLW");
    if (is_the_final()) return {70, {"{us} lift the cup!", "The cup is going to {us}"}};
    if (divisions_below() > 0)
      return {20 + 8 * divisions_below(), {"Giant killers!", "{them} humbled by {us}", "The magic of the cup"}};
    if (is_a_derby()) return {28, {"Derby day belongs to {us}", "Bragging rights for {us}", "{hero} silences {them}"}};
    if (best().goals >= 3)
      return {26, {"Hat-trick hero {hero}", "{hero} takes the ball home", "Nobody could stop {hero}"}};
    if (report_.result.penalties) return {22, {"{us} hold their nerve", "Spot on, {us}"}};
    if (scored_ - conceded_ >= 4) return {24, {"{us} hit {scored}", "{them} torn apart", "No mercy from {us}"}};
    if (length_of_run(us_) >= 4) return {22, {"{run} in a row for {us}", "Who can stop {us}?"}};
    if (ends_a_bad_run) return {20, {"{us} win at last", "The wait is over for {us}"}};
    if (best().goals == 2) return {17, {"{hero} at the double", "Two-goal {hero} sinks {them}"}};
    if (conceded_ == 0) return {16, {"{us} shut out {them}", "No way past {us}"}};
    if (scored_ - conceded_ == 1) return {15, {"{us} edge out {them}", "Just enough for {us}", "{us} squeeze home"}};
    return {15, {"{us} too good for {them}", "A day's work for {us}"}};
  }

  [[nodiscard]] Angle lost() const {
    if (is_the_final()) return {40, {"Final heartbreak for {us}", "So near for {us}"}};
    if (report_.result.penalties) return {22, {"Penalty agony for {us}", "{us} go out on the spot"}};
    if (tie_.contest == the_cup) return {20, {"{them} end the cup dream", "{us} are out of the cup"}};
    if (is_a_derby()) return {26, {"Derby misery for {us}", "{them} rule the town"}};
    if (conceded_ - scored_ >= 4) return {22, {"{us} let in {conceded}", "A day to forget for {us}"}};
    if (length_of_run(us_) >= 3) return {20, {"{run} defeats on the trot", "What is wrong at {us}?"}};
    if (conceded_ - scored_ == 1) return {15, {"{us} fall just short", "{them} pip {us}"}};
    return {15, {"{them} outplay {us}", "Back to the drawing board"}};
  }

  [[nodiscard]] Angle drawn() const {
    if (is_a_derby()) return {22, {"Honours even in the derby", "Nothing between the neighbours"}};
    if (scored_ >= 3) return {20, {"{scored} all, and what a game!", "{us} share a thriller"}};
    if (scored_ == 0) return {12, {"Nobody can find the net", "A blank day for {us}"}};
    return {13, {"{hero} earns {us} a point", "{us} held by {them}"}};
  }

  [[nodiscard]] std::string goals_of(const Pro& hero) const {
    const std::string count = best().goals == 1 ? "scored" : fmt::format("got {}", best().goals);
    const std::string in_all = hero.goals > best().goals ? fmt::format(", and has {} this season", hero.goals) : "";
    return fmt::format(". {} {} for {}{}.", hero.name, count, us_.colours.name, in_all);
  }

  [[nodiscard]] std::string facts() const {
    const Result& result = report_.result;
    const BySide<int> clubs = world_.clubs_in(tie_);
    std::string text = fmt::format("{} {}, {} {}", world_.clubs[clubs.home].colours.name, result.goals.home,
                                   world_.clubs[clubs.away].colours.name, result.goals.away);
    if (result.penalties)
      text += fmt::format(", and {}-{} on penalties", result.penalties->home, result.penalties->away);
    const Pro& hero = *us_.find(best().id);
    if (best().goals > 0) return text + goals_of(hero);
    return text + (best().saves > 2 ? fmt::format(". {} made {} saves.", hero.name, best().saves) : ".");
  }

  const World& world_;
  Tie tie_;
  const MatchReport& report_;
  Side side_;
  const Club& us_;
  const Club& them_;
  int scored_;
  int conceded_;
};

void report_milestone(World& world, int club, const Performance& played) {
  constexpr int round_number = 25;
  const Pro& pro = *world.clubs[club].find(played.id);
  const int goals = pro.in_all().goals;
  const std::string& name = world.clubs[club].colours.name;
  if (played.goals == 0) return;
  if (goals == played.goals && pro.age < 21) {
    file_story(world, {4, fmt::format("A first goal for {}", pro.name),
                       fmt::format("It came for {}, at the age of {}.", name, pro.age), club, pro.id});
  } else if (goals / round_number > (goals - played.goals) / round_number) {
    file_story(world, {12, fmt::format("{} reaches {} goals", pro.name, goals / round_number * round_number),
                       fmt::format("It took {} matches.", pro.in_all().played), club, pro.id});
  }
}

// As it stood before the latest round.
std::vector<Standing> table_before(const World& world, int division) {
  const Contest& league = world.contests[division];
  std::vector<Fixture> fixtures = league.competition.fixtures();
  std::erase_if(fixtures, [&](const Fixture& it) { return it.round + 1 >= league.competition.round(); });
  std::vector<Standing> table = table_of(league.competition.teams_of(0), fixtures);
  for (Standing& standing : table) standing.team = league.clubs[standing.team];
  return table;
}

// Nobody from that place down can catch the club.
bool is_clear_of(const std::vector<Standing>& table, int club, int place) {
  const int to_play_for = 3 * (2 * (division_size - 1) - table.front().played());
  const auto own = std::ranges::find(table, club, &Standing::team);
  return own - table.begin() < place && (to_play_for == 0 || own->points() > table[place].points() + to_play_for);
}

}  // namespace

void file_story(World& world, Story story) {
  story.weight += interest_in(world, story.club);
  world.news.push_back(std::move(story));
  put_in_order(world.news);
  world.news.resize(std::min(world.news.size(), most_kept));
}

// From the side of people, or else of the winners.
void report_match(World& world, Tie tie, const MatchReport& report) {
  const BySide<bool> people = world.people_in(tie);
  Side side = report.result.winner().value_or(Side::Home);
  if (people[other(side)] && !people[side]) side = other(side);
  if (report.performances[side].empty()) return;
  file_story(world, MatchStory{world, tie, report, side}.story());
  for (const Side each : both_sides) {
    for (const Performance& played : report.performances[each])
      report_milestone(world, world.clubs_in(tie)[each], played);
  }
}

void report_mishap(World& world, int club, const Pro& pro, const Fitness& before) {
  const std::string& name = world.clubs[club].colours.name;
  const auto counted = [](int count, std::string_view one, std::string_view many) {
    return count == 1 ? fmt::format("one {}", one) : fmt::format("{} {}", count, many);
  };
  if (pro.fitness.injured_for >= std::max(before.injured_for, 1)) {
    file_story(world,
               {5 + pro.fitness.injured_for, fmt::format("{} is injured", pro.name),
                fmt::format("{} must do without for {}.", name, counted(pro.fitness.injured_for, "week", "weeks")),
                club, pro.id, false});
  }
  if (pro.fitness.banned_for > before.banned_for) {
    file_story(world,
               {8, fmt::format("{} is banned", pro.name),
                fmt::format("{} must do without for {}.", name, counted(pro.fitness.banned_for, "match", "matches")),
                club, pro.id, false});
  }
}

void report_transfer(World& world, const Deal& deal, const Pro& pro) {
  const bool ours_leaves = world.clubs[deal.from].people;
  file_story(world, {6, fmt::format("{} joins {}", pro.name, world.clubs[deal.to].colours.name),
                     fmt::format("They paid {} {}k for the {}, who is {}.", world.clubs[deal.from].colours.name,
                                 deal.price, name_of(pro.role, role_names), pro.age),
                     ours_leaves ? deal.from : deal.to, pro.id});
}

void report_tables(World& world) {
  for (int division = 0; division < division_count; ++division) {
    const std::vector<Standing> before = table_before(world, division);
    const std::vector<Standing> now = world.table(division);
    for (int place = 0; place < going_up; ++place) {
      const int club = now[place].team;
      const std::string& name = world.clubs[club].colours.name;
      const auto has_just_cleared = [&](int line) {
        return is_clear_of(now, club, line) && !is_clear_of(before, club, line);
      };
      const std::string text = fmt::format("They have {} points from {} matches in {}.", now[place].points(),
                                           now[place].played(), division_name(division));
      if (has_just_cleared(1)) {
        file_story(world, {division == 0 ? 60 : 42, name + " are champions!", text, club});
      } else if (division > 0 && has_just_cleared(going_up)) {
        file_story(world, {40, name + " are going up!", text, club});
      } else if (place == 0 && now[0].played() > 2 && before[0].team != club) {
        file_story(world, {12, name + " go top", text, club});
      }
    }
  }
}

void go_to_press(World& world) {
  world.back_page.clear();
  for (const Story& story : std::exchange(world.news, {})) {
    const auto begins_alike = [&](const Story& other) {
      return other.headline.substr(0, alike_for) == story.headline.substr(0, alike_for);
    };
    const bool is_ours = world.clubs[story.club].people;
    if (world.back_page.size() < stories_on_a_page && (is_ours || std::ranges::none_of(world.back_page, begins_alike)))
      world.back_page.push_back(story);
  }
}

std::string division_name(int division) { return fmt::format("Division {}", division + 1); }

std::string round_name(const World& world, Tie tie) {
  constexpr auto cup_rounds = words("first round", "second round", "quarter-final", "semi-final", "final");
  const int round = world.fixture(tie).round;
  if (tie.contest == the_cup) return fmt::format("Cup {}", cup_rounds.at(round));
  return fmt::format("Match {} of {}", round + 1, world.contests[tie.contest].competition.rounds());
}

std::string ordinal(int place) {
  return fmt::format("{}{}", place, place <= 3 ? words("st", "nd", "rd").at(place - 1) : "th");
}

std::string aim_in_words(int division, int aim) {
  if (aim == 1) return "Win the title";
  if (aim <= going_up) return division == 0 ? "Finish in the top two" : "Win promotion";
  if (aim <= division_size / 2) return "Finish in the top half";
  return division == division_count - 1 ? "Keep out of the bottom two" : "Stay up";
}

}  // namespace toepoke::career
