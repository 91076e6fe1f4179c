#include "cli/check_command.hpp"

#include <fmt/core.h>

#include "content/file_error.hpp"
#include "content/locations.hpp"
#include "input/pad_script.hpp"
#include "lab/json.hpp"
#include "lab/output.hpp"
#include "lab/understood.hpp"
#include "replay/replay_file.hpp"

namespace toepoke {

namespace fs = std::filesystem;

namespace {

struct Reading {
  std::string_view kind;
  std::string json;
};

Reading read(const fs::path& path) {
  if (path.extension() == ".replay") {
    std::ignore = load_replay(path);
    const ReplayLabel label = load_replay_label(path);
    return {"replay", fmt::format(R"({{"title":{},"ticks":{}}})", json_string(label.title), label.length)};
  }
  const Yaml file = Yaml::load(path);
  if (file.is_list()) {
    std::ignore = PadScript{file};
    return {"pad script", fmt::format(R"({{"steps":{}}})", file.items().size())};
  }
  const AnyFile contents = read_any_file(path, file);
  return {name_of(contents.kind, file_kind_names), understood_json(contents)};
}

std::vector<fs::path> installed_and_own_files() {
  std::vector<fs::path> paths = yaml_files_in(game_root() / "data" / folder_for(FileKind::Tuning));
  for (const FileKind kind : moddable_kinds) {
    std::ranges::copy(yaml_files_in(game_root() / "data" / folder_for(kind)), std::back_inserter(paths));
  }
  std::ranges::copy(own_files(), std::back_inserter(paths));
  return paths;
}

}  // namespace

void check_files(const Arguments& arguments) {
  const bool everything = arguments.files.empty();
  const std::vector<fs::path> paths =
      everything ? installed_and_own_files() : std::vector<fs::path>{arguments.files.begin(), arguments.files.end()};
  const std::vector<fs::path> own = own_files();
  const Output out{"-"};
  int bad = 0;
  for (const fs::path& path : paths) {
    const std::string file = json_string(path.string());
    std::string line;
    try {
      const auto [kind, json] = read(path);
      if (arguments.json) {
        line = fmt::format(R"({{"file":{},"ok":true,"kind":"{}","contents":{}}})", file, kind, json);
      } else if (!everything || std::ranges::count(own, path) > 0) {
        line = fmt::format("{}: {}, ok", path.string(), kind);
      }
    } catch (const FileError& error) {
      ++bad;
      fmt::print(stderr, "{}\n", error.what());
      if (arguments.json) line = fmt::format(R"({{"file":{},"ok":false,"error":{}}})", file, json_string(error.what()));
    }
    if (!line.empty()) out.write(line + "\n");
    out.flush();
  }
  if (bad > 0) throw FileError{fmt::format("{} of {} checked cannot be used", bad, paths.size())};
  if (everything && !arguments.json) out.write(fmt::format("All {} files are ok.\n", paths.size()));
  out.flush();
}

}  // namespace toepoke
