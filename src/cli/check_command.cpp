#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "catalogue/stray_files.hpp"
#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "input/pad_script.hpp"
#include "lab/contents_json.hpp"
#include "lab/json.hpp"
#include "lab/output.hpp"
#include "replay/replay_file.hpp"
#include "story/commentator.hpp"

namespace toepoke::cli {

namespace fs = std::filesystem;

namespace {

struct Reading {
  std::string_view kind;
  std::string json;
  std::string note{};
};

// So that a list that was meant to be longer is noticed.
std::string note_on(const catalogue::AnyFile& file) {
  const auto* const team = std::get_if<catalogue::TeamInEveryMode>(&file.contents);
  const auto invented = team ? std::ranges::count(team->file.team.squad, true, &Footballer::invented) : 0;
  return invented == 0 ? "" : fmt::format(" ({} of its players are invented, to make eleven)", invented);
}

Reading read(const fs::path& path, const catalogue::DataFiles& files, const catalogue::AnyFileReader& reader) {
  if (path.extension() == ".replay") {
    std::ignore = replay::load_replay(path);
    const replay::ReplayLabel label = replay::load_replay_label(path);
    return {"replay", fmt::format(R"({{"title":{},"ticks":{}}})", lab::json_string(label.title), label.length)};
  }
  const files::Yaml file = files.read(path);
  if (file.is_list()) {
    std::ignore = input::PadScript{file};
    return {"pad script", fmt::format(R"({{"steps":{}}})", file.items().size())};
  }
  if (file.is_map() && file.find("equaliser")) {
    const story::PhraseBook book = story::read_phrase_book(file);
    const auto add = [](std::size_t sum, const auto& story) { return sum + story.second.size(); };
    return {"commentary",
            fmt::format(R"({{"lines":{}}})", std::accumulate(book.begin(), book.end(), std::size_t{0}, add))};
  }
  const catalogue::AnyFile contents = reader.read(path, file);
  return {name_of(contents.kind, catalogue::file_kind_names), lab::contents_json(contents, file, files),
          note_on(contents)};
}

void refuse_if_stray(const fs::path& path, const std::vector<catalogue::StrayFile>& strays) {
  for (const catalogue::StrayFile& stray : strays) {
    if (std::error_code missing; fs::equivalent(path, stray.path, missing)) throw FileError{stray.problem};
  }
}

}  // namespace

void check_files(const Arguments& arguments) {
  const bool everything = arguments.files.empty();
  const catalogue::DataFiles files;
  const catalogue::AnyFileReader reader{files};
  const std::vector<fs::path> own = catalogue::own_files();
  const std::vector<catalogue::StrayFile> strays = catalogue::stray_files();
  std::vector<fs::path> paths{arguments.files.begin(), arguments.files.end()};
  if (everything) {
    paths = catalogue::installed_files();
    paths.insert(paths.end(), own.begin(), own.end());
    std::ranges::transform(strays, std::back_inserter(paths), &catalogue::StrayFile::path);
  }
  const lab::Output out{"-"};
  int bad = 0;
  for (const fs::path& path : paths) {
    const std::string file = lab::json_string(path.string());
    std::string line;
    try {
      refuse_if_stray(path, strays);
      const auto [kind, json, note] = read(path, files, reader);
      if (arguments.json) {
        line = fmt::format(R"({{"file":{},"ok":true,"kind":"{}","contents":{}}})", file, kind, json);
      } else if (!everything || std::ranges::count(own, path) > 0) {
        line = fmt::format("{}: {}, ok{}", path.string(), kind, note);
      }
    } catch (const FileError& error) {
      ++bad;
      fmt::print(stderr, "{}\n", error.what());
      if (arguments.json)
        line = fmt::format(R"({{"file":{},"ok":false,"error":{}}})", file, lab::json_string(error.what()));
    }
    if (!line.empty()) out.write(line + "\n");
    out.flush();
  }
  if (bad > 0) throw FileError{fmt::format("{} of {} checked cannot be used", bad, paths.size())};
  if (everything && !arguments.json) out.write(fmt::format("All {} files are ok.\n", paths.size()));
  out.flush();
}

}  // namespace toepoke::cli
