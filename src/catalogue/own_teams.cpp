#include "catalogue/own_teams.hpp"

#include "catalogue/any_file.hpp"
#include "core/file_error.hpp"

namespace toepoke::catalogue {
namespace {

// About a tenth of a second's worth. Most people have fewer, and so never see a list that is still growing.
constexpr int read_at_once = 64;

// `contents` gives the file's, or throws.
template <class Contents>
TeamOrProblem look_over(const DataFile& file, const Contents& contents, const AnyFileReader& reader,
                        const DataFiles& files) {
  try {
    return summary_of(std::get<TeamInEveryMode>(reader.read(file.path, contents()).contents).file, file, files);
  } catch (const FileError& error) {
    return error.what();
  }
}

}  // namespace

OwnTeams::OwnTeams(const DataFiles& files, const AnyFileReader& reader, TeamsByPath known) : read_{std::move(known)} {
  std::vector<DataFile> rest;
  for (int count = 0; const DataFile& file : files.of(FileKind::Team)) {
    if (!file.own || read_.contains(file.path)) continue;
    if (++count <= read_at_once) {
      read_.emplace(file.path, look_over(file, [&] { return files.read(file.path); }, reader, files));
    } else {
      rest.push_back(file);
    }
  }
  unread_ = static_cast<int>(rest.size());
  if (rest.empty()) return;

  // With a copy of the files, since they are for one thread at a time, and not through `read`, which would keep them
  // all.
  std::packaged_task task{[files, rest = std::move(rest)](const std::stop_token& stop) {
    const AnyFileReader own_reader{files};
    TeamsByPath teams;
    for (auto next = rest.begin(); next != rest.end() && !stop.stop_requested(); ++next)
      teams.emplace(next->path, look_over(*next, [&] { return files::Yaml::load(next->path); }, own_reader, files));
    return teams;
  }};
  rest_ = task.get_future();
  reading_ = std::jthread{std::move(task)};
}

bool OwnTeams::take_the_rest() {
  if (!rest_.valid() || rest_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
  read_.merge(rest_.get());
  unread_ = 0;
  return true;
}

}  // namespace toepoke::catalogue
