#include <fmt/format.h>

#include "catalogue/values_file.hpp"
#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "lab/batch.hpp"
#include "lab/learning.hpp"
#include "lab/output.hpp"
#include "platform/user_files.hpp"

namespace toepoke::cli {
namespace {

constexpr int usual_matches = 600;
constexpr int usual_checks = 200;
constexpr std::uint64_t unseen_seeds = 1'000'000'000;

// One model serves every level, so it learns from several.
std::vector<std::shared_ptr<const GameSetup>> setups_for(catalogue::MatchOptions options) {
  std::vector<std::shared_ptr<const GameSetup>> setups;
  for (const char* const level : {"normal", "hard", "legend"}) {
    options.level = {level, level};
    setups.push_back(std::make_shared<const GameSetup>(load_setup(options)));
  }
  return setups;
}

void require_room_for_a_model(const std::filesystem::path& path) {
  try {
    if (std::filesystem::is_regular_file(path)) std::ignore = catalogue::read_values(files::Yaml::load(path));
  } catch (const FileError&) {
    throw UsageError{fmt::format("{} is not a value model, so it is left alone; name another --out", path.string())};
  }
}

void print(const lab::Output& out, const std::vector<lab::CalibrationRow>& rows) {
  out.write(fmt::format("\n{:<30}{:>8}{:>8}{:>10}\n", "", "cases", "said", "happened"));
  for (const auto& [of, cases, said, happened] : rows)
    out.write(fmt::format("{:<30}{:>8}{:>8.3f}{:>10.3f}\n", of, cases, said, happened));
}

}  // namespace

void learn(const Arguments& arguments) {
  const auto setups = setups_for(arguments.match);
  const std::string& mode = setups.front()->match.mode.id;
  const int matches = arguments.matches.value_or(usual_matches);
  const int jobs = arguments.jobs.value_or(lab::core_count());
  const std::uint64_t seed = arguments.seed.value_or(1);
  const lab::Output out{"-"};

  foresight::ValueModel model = *setups.front()->values;
  if (matches > 0) {
    const catalogue::DataFiles files;
    if (!arguments.out && !files.find(catalogue::FileKind::Mode, mode)->own)
      throw UsageError{
          fmt::format("{} has its model already; name a file with --out, or check it with --matches 0", mode)};
    const std::filesystem::path path =
        arguments.out ? std::filesystem::path{*arguments.out}
                      : platform::user_data_folder() / folder_for(catalogue::FileKind::Values) / (mode + ".yaml");
    if (arguments.out) platform::require_savable(path);
    require_room_for_a_model(path);
    model = lab::learn_from(lab::gather_evidence(setups, seed, matches, jobs));
    platform::save_file(path,
                        catalogue::values_text(model, fmt::format("Learned from {} matches of {}.", matches, mode)));
    out.write(fmt::format("Saved {}\n", path.string()));
  }

  const int checks = arguments.checks.value_or(usual_checks);
  const lab::Evidence unseen = lab::gather_evidence(setups, seed + unseen_seeds, checks, jobs);
  out.write(fmt::format("In {} matches that it has not seen:\n", checks));
  print(out, lab::calibration_of_values(model, unseen));
  print(out, lab::calibration_of_chances(model, unseen));
  out.flush();
}

}  // namespace toepoke::cli
