// Every challenge can be passed, and none by doing nothing. A solution is a few blind presses, and then perhaps a bot.
// When retuning spoils one, the search at the end finds another.
#include <cstdlib>
#include <ranges>

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "catalogue/catalogue.hpp"
#include "core/file_error.hpp"
#include "core/trig.hpp"
#include "files/locations.hpp"
#include "lab/umpire.hpp"
#include "support/bots.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

constexpr int seeds = 24;
constexpr auto button_words = words("none", "pass", "shoot", "lob", "sprint", "switch");

struct Step {
  Tick lasts = 0;
  int heading = 0;  // degrees from the goal that is attacked
  int button = 0;   // among `button_words`
};

struct Solution {
  std::vector<Step> steps;
  const Bot* then = nullptr;
};

std::vector<const Bot*> all_bots() {
  std::vector<const Bot*> bots{&competent_passer(), &novice()};
  for (const std::span<const Bot> kind : {one_trick_bots(), time_wasters(), ball_hogs()}) {
    for (const Bot& bot : kind) bots.push_back(&bot);
  }
  return bots;
}

Challenge challenge_called(const std::string& id) {
  return read_challenge(game_files().read(FileKind::Challenge, id), id, game_files());
}

lab::Attempt attempt(const Challenge& challenge, const Solution& solution, std::uint64_t seed) {
  Game game{challenge.setup, seed};
  lab::Umpire umpire{challenge};
  std::optional<Thumbs> thumbs;
  if (solution.then) thumbs.emplace(*solution.then, seed);
  auto step = solution.steps.begin();
  for (Tick age = 0;; ++age) {
    if (step != solution.steps.end() && age == step->lasts) {
      ++step;
      age = 0;
    }
    Pads pads;
    if (step != solution.steps.end()) {
      Pad& held = pads.push_back({direction_at(radians(step->heading))});
      if (step->button > 0) held.hold(static_cast<Button>(step->button - 1));
    } else if (thumbs) {
      pads = (*thumbs)(game);
    }
    game.tick(pads);
    if (const auto outcome = umpire.watch(game)) return *outcome;
  }
}

Solution read_solution(const files::Yaml& map) {
  Solution solution;
  for (const files::Yaml& step : map["steps"].items()) {
    const std::vector<files::Yaml> parts = step.items();
    solution.steps.push_back(
        {parts.at(0).integer(1, 9999), parts.at(1).integer(-360, 360), parts.at(2).choice(button_words)});
  }
  for (const Bot* bot : all_bots()) {
    if (map.find("then") && bot->name == map["then"].text()) solution.then = bot;
  }
  return solution;
}

// A run or two, a kick, a push of the stick to bend it, and perhaps a second kick.
Solution any_solution(Random& random) {
  const auto heading = [&](int widest) { return random.below(2 * widest + 1) - widest; };
  Solution solution;
  for (int runs = random.below(4); runs > 0; --runs) {
    const Tick lasts = 5 + random.below(70);
    const int way = heading(random.chance(0.7) ? 45 : 130);
    solution.steps.push_back({lasts, way, random.one_of(std::array{0, 0, 4})});
  }
  for (int kicks = random.one_of(std::array{0, 1, 1, 1, 2}); kicks > 0; --kicks) {
    const int aim = heading(random.chance(0.6) ? 30 : 110);
    const Tick held = 2 + random.below(32);
    solution.steps.push_back({held, aim, random.one_of(std::array{1, 2, 2, 2, 3})});
    solution.steps.push_back({8, aim, 0});
    const Tick after = 10 + random.below(70);
    solution.steps.push_back({after, aim + random.one_of(std::array{0, -70, 70}), 0});
  }
  if (random.chance(0.6)) solution.then = random.chance(0.5) ? &competent_passer() : random.one_of(all_bots());
  return solution;
}

std::string text_of(const Solution& solution) {
  std::vector<std::string> steps;
  steps.reserve(solution.steps.size());
  for (const Step& step : solution.steps)
    steps.push_back(fmt::format("[{}, {}, {}]", step.lasts, step.heading, button_words.at(step.button)));
  return fmt::format("{{steps: [{}]{}}}", fmt::join(steps, ", "),
                     solution.then ? fmt::format(", then: \"{}\"", solution.then->name) : "");
}

// It stops after about that much play, so that a long challenge gets few tries.
void search(const Challenge& challenge) {
  constexpr Tick budget = 900'000;
  const std::vector<const Bot*> bots = all_bots();
  const Tick each = challenge.setup->scenario->duration / 3;
  Random random{1};
  Solution best;
  int most_passed = 0;
  std::array<bool, most_stars> ever{};
  const auto passes = [&](const Solution& solution, std::uint64_t seed) {
    const lab::Attempt outcome = attempt(challenge, solution, seed);
    std::ranges::transform(ever, outcome.earned, ever.begin(), std::logical_or{});
    return outcome.stars() > 0;
  };
  int lucky = 0;
  int tries = 0;
  for (Tick spent = 0; spent < budget && (most_passed < seeds * 3 / 4 || !ever[1] || !ever[2]);
       spent += each, ++tries) {
    const Solution solution = tries < std::ssize(bots) ? Solution{.then = bots[tries]} : any_solution(random);
    if (!passes(solution, 1 + tries % seeds)) continue;
    ++lucky;
    int passed = 0;
    for (int seed = 1;
         seed <= seeds && passed + seeds - seed >= most_passed && (passed > 0 || seed < 8 || most_passed == 0);
         ++seed, spent += each)
      passed += passes(solution, seed) ? 1 : 0;
    if (passed > most_passed) best = solution;
    most_passed = std::max(most_passed, passed);
  }
  fmt::print("{}: {}  # {} of {}; {} of {} tries; stars {}\n", challenge.id, text_of(best), most_passed, seeds, lucky,
             tries, fmt::join(ever, " "));
}

}  // namespace

TEST_CASE("there are 36 challenges, each with three stars, a solution that passes it, and no pass for doing nothing") {
  const files::Yaml solutions = files::Yaml::load(files::game_root() / "tests/lab/solutions.yaml");
  CHECK(game_files().of(FileKind::Challenge).size() >= 36);
  for (const DataFile& file : game_files().of(FileKind::Challenge)) {
    CAPTURE(file.id);
    const Challenge challenge = challenge_called(file.id);
    const Solution solution = read_solution(solutions[file.id]);
    CHECK(challenge.stars.size() + 1 == most_stars);
    CHECK(std::ranges::any_of(std::views::iota(1, seeds + 1),
                              [&](int seed) { return attempt(challenge, solution, seed).stars() > 0; }));
    for (int seed = 1; seed <= 4; ++seed) CHECK(attempt(challenge, {}, seed).stars() == 0);
  }
}

TEST_CASE("a goal counts only if it is scored as the challenge asks") {
  const auto stars = [](const std::string& aim) {
    const std::string text = "name: Test\naim: " + aim +
                             "\nstars: [{within: 1}, {within: 9}]\nscenario: {seconds: 9, ball: {pos: [11, 0, 0]}, "
                             "players: {H7: {pos: [10, 0], seat: 1}, A2: {pos: [15, 2], still: true}}}";
    const Solution run_and_shoot{{{70, 0, 0}, {8, 0, 2}, {99, 0, 0}}};
    return attempt(read_challenge(files::Yaml::parse(text, "c.yaml"), "c", game_files()), run_and_shoot, 1).stars();
  };
  CHECK(stars("{goals: 1}") == 2);
  CHECK(stars("{goals: 1, beaten: 1, kicks: 1, from: 10}") == 2);
  for (const char* aim : {"{goals: 2}", "{goals: 1, beaten: 2}", "{goals: 1, passes: 1}", "{goals: 1, from: 26}",
                          "{goals: 1, by: header}", "{goals: 1, by: first_time}", "{goals: 1, by: bend}"})
    CHECK_MESSAGE(stars(aim) == 0, std::string{aim});
  CHECK_THROWS_WITH_AS(stars("{beaten: 1}"), doctest::Contains("add 'goals: 1'"), FileError);
}

TEST_CASE("a moment of a match between teams that only this person has becomes a challenge that anyone can open") {
  GameSetup setup = default_setup();
  setup.match.teams.away.id = "a_club_of_a_career";
  setup.match.teams.away.squad.back().name = "Nobody else has her";
  Game game{std::make_shared<const GameSetup>(setup), 1};
  for (Tick tick = 0; tick < 300; ++tick) game.tick();
  const Challenge challenge = read_challenge(
      files::Yaml::parse(challenge_text(game, Side::Away, "Mine: #1", game_files()), "c.yaml"), "c", game_files());
  CHECK(challenge.name == "Mine: #1");
  CHECK(challenge.setup->seats[0].side == Side::Away);
  CHECK(distance(challenge.setup->scenario->ball.pos.xy(), game.match().ball.now().pos.xy()) < 1);
}

// TOEPOKE_CHALLENGES='chip volley' build/release/test_lab -tc='search*' --no-skip
TEST_CASE("search for the solutions of challenges" * doctest::skip()) {
  const char* const wanted = std::getenv("TOEPOKE_CHALLENGES");
  for (const Listing& listing : Catalogue{}.listings(FileKind::Challenge)) {
    if (wanted == nullptr || fmt::format(" {} ", wanted).find(' ' + listing.id + ' ') != std::string::npos)
      search(challenge_called(listing.id));
  }
}

}  // namespace toepoke::testing
