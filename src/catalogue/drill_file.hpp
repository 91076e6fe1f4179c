// Reads a file of data/drills/: a lesson, and a few scenarios to try it in.
#pragma once

#include <memory>

#include "files/yaml.hpp"
#include "game/setup.hpp"

namespace toepoke::catalogue {

class DataFiles;

// The buttons in the order of `Button`, and then the stick.
enum class Skill : std::uint8_t { Pass, Shoot, Lob, Sprint, Switch, Aftertouch };

// To score, to get the ball to a team-mate, or to touch it.
enum class DrillAim : std::uint8_t { Goal, TeamMate, Ball };

struct Drill {
  std::string id;
  std::string name;
  std::string about;
  std::string lesson;
  Skill skill = Skill::Pass;
  DrillAim aim = DrillAim::Goal;

  // The person has the first seat, and that seat's scripted pads are the demonstration.
  std::vector<std::shared_ptr<const GameSetup>> tries;
};

// Throws FileError.
Drill read_drill(const files::Yaml& file, const std::string& id, const DataFiles& files);

}  // namespace toepoke::catalogue
