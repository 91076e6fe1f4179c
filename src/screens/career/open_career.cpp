#include "screens/career/open_career.hpp"

#include <algorithm>

#include "career/market.hpp"
#include "career/season.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"
#include "lab/batch.hpp"
#include "lab/career_weeks.hpp"
#include "platform/user_files.hpp"
#include "saves/career_file.hpp"
#include "screens/console.hpp"

namespace toepoke::screens {
namespace {

std::unique_ptr<OpenCareer> open_as_it_is(Console& console, const std::filesystem::path& path) {
  files::SharedSave file{path};
  career::World world = saves::read_career(file.read(), console.files());
  return std::make_unique<OpenCareer>(console, std::move(world), std::move(file));
}

bool is_from_a_later_release(const std::filesystem::path& path) {
  try {
    return files::parse_number(files::Yaml::load(path)["version"].text()) > saves::career_version;
  } catch (const FileError&) {
    return false;
  }
}

bool can_be_read(Console& console, const std::filesystem::path& path) {
  try {
    std::ignore = saves::read_career(files::Yaml::load(path), console.files());
    return true;
  } catch (const FileError&) {
    return false;
  }
}

}  // namespace

OpenCareer::OpenCareer(Console& console, career::World begun, files::SharedSave file)
    : world{std::move(begun)}, pages{world, console.files().palette()}, console_{console}, file_{std::move(file)} {}

void OpenCareer::save() {
  console_.guarded([this] {
    if (saves::save_career(file_, world))
      console_.notify("Another copy of the game has played this career too. Both are kept, in Career.");
  });
}

bool OpenCareer::is_being_played(career::Tie tie) const {
  return std::ranges::any_of(batches_, [&](const Batch& batch) { return std::ranges::count(batch.ties, tie) > 0; });
}

std::optional<career::Tie> OpenCareer::next_for_people(int club) const {
  std::optional<career::Tie> next;
  for (const career::Tie tie : world.due()) {
    const bool waits = world.has_people(tie) && !is_being_played(tie);
    if (waits && (!next || world.clubs_in(tie).home == club || world.clubs_in(tie).away == club)) next = tie;
  }
  return next;
}

void OpenCareer::play(const std::vector<career::Tie>& ties) {
  if (!ties.empty())
    batches_.push_back(
        {ties, std::make_unique<lab::Matchday>(lab::booked(world, ties, console_.files()), lab::spare_cores())});
}

void OpenCareer::play_the_rest() {
  career::close_window(world);
  std::vector<career::Tie> ties = world.due();
  std::erase_if(ties, [this](career::Tie tie) { return world.has_people(tie) || is_being_played(tie); });
  play(ties);
}

void OpenCareer::leave_to_the_cpu(career::Tie tie) {
  play_the_rest();
  play({tie});
}

void OpenCareer::forget_the_rest() { batches_.clear(); }

double OpenCareer::progress() const {
  double played = 0;
  double count = 0;
  for (const Batch& batch : batches_) {
    for (const lab::Matchday::Tie& tie : batch.matchday->ties()) played += tie.played;
    count += static_cast<double>(batch.ties.size());
  }
  return count == 0 ? 1 : played / count;
}

bool OpenCareer::end_week() {
  std::vector<std::pair<career::Tie, MatchReport>> reports;
  for (const Batch& batch : batches_) {
    for (const lab::Matchday::Tie& tie : batch.matchday->ties()) {
      if (tie.report) reports.emplace_back(batch.ties[tie.fixture], *tie.report);
    }
  }
  if (world.season_is_over() || reports.size() < world.due().size()) return false;
  batches_.clear();
  for (const auto& [tie, report] : reports) career::record(world, tie, report);
  career::end_week(world);
  save();
  return true;
}

std::unique_ptr<OpenCareer> open_career(Console& console, const std::filesystem::path& path) {
  try {
    return open_as_it_is(console, path);
  } catch (const FileError&) {
    if (is_from_a_later_release(path) || !can_be_read(console, saves::previous_save_of(path))) throw;
  }
  const std::filesystem::path aside = platform::set_aside(path);
  platform::save_file(path, files::read_bytes(saves::previous_save_of(path)));
  console.notify("The last save was damaged, so this is the one before. The other is kept as " +
                 aside.filename().string());
  return open_as_it_is(console, path);
}

}  // namespace toepoke::screens
