#include "support/trial.hpp"

#include <map>

#include <fmt/format.h>

#include "catalogue/catalogue.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/scenario_choices.hpp"
#include "catalogue/scenario_file.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace catalogue;

std::shared_ptr<const GameSetup> setup_for(const std::string& scenario, const Tweak& tweak) {
  auto setup = std::make_shared<GameSetup>(default_setup());
  if (!scenario.empty()) {
    const Yaml file = Yaml::parse(scenario, "scenario");
    if (const auto mode = with_scenarios_choices({.scenario = file}, game_files()).mode) *setup = default_setup(*mode);
    if (file.find("seconds")) setup->scenario = read_scenario(file, setup->match.mode, setup->seats);
  }
  if (tweak) tweak(*setup);
  return setup;
}

}  // namespace

const DataFiles& game_files() {
  static const DataFiles files;
  return files;
}

std::vector<catalogue::TeamFile> all_teams() {
  const catalogue::Catalogue catalogue;
  const catalogue::TeamList summaries = catalogue.teams();
  std::vector<catalogue::TeamFile> teams;
  for (const catalogue::TeamSummary& team : *summaries) teams.push_back(catalogue.team(team.id));
  return teams;
}

const GameSetup& default_setup(const std::string& mode) {
  static std::map<std::string, GameSetup> loaded;
  if (!loaded.contains(mode)) loaded.emplace(mode, load_setup({.mode = mode}, game_files()));
  return loaded.at(mode);
}

Pad pad(Vec2 move, std::initializer_list<Button> buttons) {
  Pad result{.move = move};
  for (const Button button : buttons) result.hold(button);
  return result;
}

std::string yaml(Vec2 v) { return fmt::format("[{}, {}]", v.x, v.y); }
std::string yaml(Vec3 v) { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); }

Trial::Trial(const std::string& scenario, std::uint64_t seed, const Tweak& tweak)
    : game_{setup_for(scenario, tweak), seed}, events_{match().events.begin(), match().events.end()} {}

void Trial::run(Tick ticks, const Pads& pads) {
  for (; ticks > 0; --ticks) {
    if (transcript_) transcript_->tick = match().tick;
    game_.tick(pads, transcript_ ? &*transcript_ : nullptr);
    for (const Event& event : match().events) {
      if (const auto* touch = std::get_if<Touch>(&event)) touches_.push_back({*touch, match().tick});
      events_.push_back(event);
    }
  }
}

void Trial::run(Tick ticks, std::optional<Pad> first_seat) {
  Pads pads;
  if (first_seat) pads.push_back(*first_seat);
  run(ticks, pads);
}

void Trial::run_to_the_end() {
  while (!game_.finished()) run(1);
}

bool Trial::run_until(const std::function<bool()>& happened, double seconds, std::optional<Pad> first_seat) {
  for (Tick left = to_ticks(seconds); left > 0 && !happened(); --left) run(1, first_seat);
  return happened();
}

std::optional<TimedTouch> Trial::run_until_touch(double seconds, std::optional<Pad> first_seat) {
  const std::size_t before = touches_.size();
  if (!run_until([&] { return touches_.size() > before; }, seconds, first_seat)) return std::nullopt;
  return touches_.back();
}

std::optional<TimedTouch> Trial::run_until_touch(TouchKind kind, double seconds, std::optional<Pad> first_seat) {
  const std::size_t before = touches_.size();
  if (!run_until([&] { return touches_.size() > before && touches_.back().kind == kind; }, seconds, first_seat))
    return std::nullopt;
  return touches_.back();
}

PlayerIndex Trial::index(const std::string& id) const {
  const PlayerIndex found = match().find({id[0] == 'H' ? Side::Home : Side::Away, std::stoi(id.substr(1)) - 1});
  if (found == nobody) throw std::invalid_argument{id + " is not on the pitch"};
  return found;
}

void clear_headed(GameSetup& setup) {
  for (const Side side : both_sides) {
    setup.level[side].whim.value = 0;
    setup.level[side].sees.value = 1;
  }
}

Trial scenario(const std::string& name, std::uint64_t seed, const Tweak& tweak) {
  return Trial{read_text_file(game_root() / "tests" / "scenarios" / (name + ".yaml")), seed, tweak};
}

}  // namespace toepoke::testing
