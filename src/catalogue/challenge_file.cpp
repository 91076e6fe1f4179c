#include "catalogue/challenge_file.hpp"

#include <fmt/ranges.h>

#include "catalogue/match_options.hpp"
#include "catalogue/scenario_text.hpp"
#include "catalogue/team_file.hpp"
#include "files/yaml_writer.hpp"
#include "game/game.hpp"

namespace toepoke::catalogue {
namespace {

struct Count {
  std::string_view key;
  std::optional<int> Conditions::* value;
  int lowest;
  std::string_view one;
  std::string_view many;
};

constexpr auto counts = std::to_array<Count>({
    {"goals", &Conditions::goals, 1, "score", "score {}"},
    {"passes", &Conditions::passes, 1, "after a pass", "after {} passes"},
    {"beaten", &Conditions::beaten, 1, "beating one", "beating {}"},
    {"from", &Conditions::from, 1, "from 1 m", "from {} m"},
    {"kicks", &Conditions::kicks, 1, "in one kick", "in {} kicks"},
    {"tackles", &Conditions::tackles, 1, "make a tackle", "make {} tackles"},
    {"completed", &Conditions::completed, 1, "complete a pass", "complete {} passes"},
    {"lead", &Conditions::lead, -99, "win", "win by {}"},
    {"conceded", &Conditions::conceded, 0, "let in only one", "let in only {}"},
});

Conditions read_conditions(const files::Yaml& map) {
  std::vector<std::string_view> keys{"by", "within"};
  Conditions conditions;
  for (const Count& count : counts) {
    keys.push_back(count.key);
    if (const auto value = map.find(count.key)) conditions.*count.value = value->integer(count.lowest, 999);
  }
  map.allow_only(keys);
  if (const auto by = map.find("by")) conditions.by = by->as<Finish>(finish_names);
  if (const auto within = map.find("within")) conditions.within = within->number(0.1, 3600);
  if (map.entries().empty()) map.fail("there are no conditions here; give one, as in '{goals: 1}'");
  return conditions;
}

void refuse_a_finish_with_no_goal(const files::Yaml& map, const Conditions& it) {
  if (!it.goals && (it.passes || it.beaten || it.from || it.kicks || it.by))
    map.fail("this says how a goal is scored, but asks for none; add 'goals: 1'");
}

}  // namespace

Conditions Conditions::with(const Conditions& more) const {
  Conditions both = *this;
  for (const Count& count : counts) {
    if (more.*count.value) both.*count.value = more.*count.value;
  }
  if (more.by) both.by = more.by;
  if (more.within) both.within = more.within;
  return both;
}

std::string Conditions::in_words() const {
  constexpr auto finishes = names_of<Finish>({{Finish::Header, "with a header"},
                                              {Finish::Volley, "with a volley"},
                                              {Finish::Lob, "with a lob"},
                                              {Finish::Bend, "bending it"},
                                              {Finish::FirstTime, "first time"},
                                              {Finish::Wall, "using the wall"}});
  std::vector<std::string> parts;
  for (const Count& count : counts) {
    const std::optional<int> value = this->*count.value;
    if (value > 0) parts.push_back(value == 1 ? std::string{count.one} : fmt::format(fmt::runtime(count.many), *value));
  }
  if (lead && *lead <= 0) parts.push_back(lead == 0 ? "do not lose" : fmt::format("lose by {} at most", -*lead));
  if (conceded == 0) parts.emplace_back("let in none");
  if (by) parts.emplace_back(name_of(*by, finishes));
  if (within) parts.push_back(fmt::format("within {} s", *within));
  return fmt::to_string(fmt::join(parts, ", "));
}

Challenge read_challenge(const files::Yaml& file, const std::string& id, const DataFiles& files) {
  file.allow_only({"name", "about", "order", "aim", "stars", "one_move", "scenario"});
  Challenge challenge{.id = id,
                      .name = read_words(file["name"], "'name'", longest_name),
                      .about = file.find("about") ? file["about"].prose() : "",
                      .aim = read_conditions(file["aim"]),
                      .one_move = file.find("one_move") && file["one_move"].boolean()};
  const Conditions& aim = challenge.aim;
  refuse_a_finish_with_no_goal(file["aim"], aim);
  if (!aim.goals && !aim.tackles && !aim.completed && !aim.needs_the_end())
    file["aim"].fail("this asks for nothing to be done; add 'goals: 1'");
  for (const files::Yaml& star : file.find("stars") ? file["stars"].items() : std::vector<files::Yaml>{}) {
    if (challenge.stars.size() + 1 == most_stars) star.fail("the aim is one star, and there can be two more");
    refuse_a_finish_with_no_goal(star, aim.with(challenge.stars.emplace_back(read_conditions(star))));
  }
  GameSetup setup = load_setup({.scenario = file["scenario"]}, files);
  if (setup.seats.size() != 1) file["scenario"].fail("a challenge is for one person; give just one player 'seat: 1'");
  challenge.setup = std::make_shared<const GameSetup>(std::move(setup));
  return challenge;
}

std::string challenge_text(Game moment, Side side, const std::string& name, const DataFiles& files) {
  using files::YamlValue;
  constexpr int seconds = 15;
  PerSeat<SeatSetup> seats;
  seats.push_back({side});
  moment.apply(commands::Reseat{seats});
  moment.tick();  // in which the seat is given its player
  const auto within = [](int limit) { return YamlValue::map({{"within", limit}}); };
  return YamlValue::map({{"name", name},
                         {"about", "A moment from a real match. Can you score from here?"},
                         {"aim", YamlValue::map({{"goals", 1}})},
                         {"stars", std::array{within(10), within(6)}},
                         {"scenario", scenario_yaml(moment, seconds, Audience::Anyone, files)}})
      .text();
}

}  // namespace toepoke::catalogue
