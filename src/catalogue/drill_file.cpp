#include "catalogue/drill_file.hpp"

#include "catalogue/match_options.hpp"
#include "core/names.hpp"

namespace toepoke::catalogue {
namespace {

constexpr auto skill_names = names_of<Skill>({{Skill::Pass, "pass"},
                                              {Skill::Shoot, "shoot"},
                                              {Skill::Lob, "lob"},
                                              {Skill::Sprint, "sprint"},
                                              {Skill::Switch, "switch"},
                                              {Skill::Aftertouch, "aftertouch"}});
constexpr auto aim_names =
    names_of<DrillAim>({{DrillAim::Goal, "goal"}, {DrillAim::TeamMate, "team_mate"}, {DrillAim::Ball, "ball"}});

std::shared_ptr<const GameSetup> read_try(const files::Yaml& scenario, Skill skill, const DataFiles& files) {
  GameSetup setup = load_setup({.scenario = scenario}, files);
  if (setup.seats.empty() || setup.seats[0].side != Side::Home) {
    scenario.fail("nobody is practising; give a home player 'seat: 1'");
  }
  // Full help would switch players for the learner, or turn the shot, and there would be nothing to learn.
  setup.seats[0].assists.switching = Assist::Light;
  if (skill == Skill::Aftertouch) setup.seats[0].assists.shot = Assist::Off;
  return std::make_shared<const GameSetup>(std::move(setup));
}

}  // namespace

Drill read_drill(const files::Yaml& file, const std::string& id, const DataFiles& files) {
  file.allow_only({"name", "about", "order", "lesson", "skill", "aim", "tries"});
  Drill drill{.id = id,
              .name = file["name"].prose(),
              .about = file["about"].prose(),
              .lesson = file["lesson"].prose(),
              .skill = file["skill"].as<Skill>(skill_names),
              .aim = file["aim"].as<DrillAim>(aim_names)};
  for (const files::Yaml& scenario : file["tries"].items())
    drill.tries.push_back(read_try(scenario, drill.skill, files));
  if (drill.tries.empty()) file["tries"].fail("there are no tries; give at least one scenario");
  return drill;
}

}  // namespace toepoke::catalogue
