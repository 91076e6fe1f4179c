// A competition that is open on screen, and the file that it keeps itself in.
#pragma once

#include <filesystem>
#include <map>

#include "content/campaign.hpp"
#include "input/devices.hpp"

namespace toepoke {

class Console;

struct Cup {
  struct Supporter {
    int team = no_team;
    Assists assists;
  };

  Campaign campaign;
  std::filesystem::path file;
  std::map<Device, Supporter> supporters;  // whom each device last played for, so that it is seated there again

  // If it cannot be saved there is a notice, and the competition goes on.
  void save(Console& console) const;
  void record(Console& console, int fixture, const Result& result);

  // The first that is due and has a team of people.
  [[nodiscard]] std::optional<int> next_for_people() const;
};

}  // namespace toepoke
