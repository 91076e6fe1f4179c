// Learns a mode's value model from its matches, and holds one up to matches that it has not seen.
#pragma once

#include "foresight/fitting.hpp"
#include "game/setup.hpp"

namespace toepoke::lab {

struct Evidence {
  struct Tried {
    std::string_view option;
    foresight::Attempt attempt;
  };

  std::vector<foresight::Record> records;
  std::vector<Tried> tries;
};

// The setups take turns. Now and then a carrier's options are tried in a copy of the game, the bad ones too.
Evidence gather_evidence(std::span<const std::shared_ptr<const GameSetup>> setups, std::uint64_t first_seed,
                         int matches, int jobs);

foresight::ValueModel learn_from(const Evidence& evidence);

// What the model said of some cases, and what happened in them, on average.
struct CalibrationRow {
  std::string of;
  int cases = 0;
  double said = 0;
  double happened = 0;
};

// The cases are grouped by what was said. Groups that are too small to judge are left out.
std::vector<CalibrationRow> calibration_of_values(const foresight::ValueModel& model, const Evidence& evidence);
std::vector<CalibrationRow> calibration_of_chances(const foresight::ValueModel& model, const Evidence& evidence);

}  // namespace toepoke::lab
