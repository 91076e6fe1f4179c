#include "catalogue/catalogue.hpp"

#include <algorithm>

#include "catalogue/any_file.hpp"
#include "catalogue/stray_files.hpp"
#include "core/file_error.hpp"
#include "files/letters.hpp"

namespace toepoke::catalogue {

Catalogue::Catalogue() {
  const AnyFileReader reader{files_};
  for (const std::filesystem::path& path : own_files()) {
    if (auto problem = reader.problem_with(path)) left_out_.emplace(path, std::move(*problem));
  }
}

std::vector<Listing> Catalogue::listings(FileKind kind) const {
  constexpr int last = 1000;
  std::multimap<std::pair<int, std::string>, Listing> sorted;
  for (const auto& [id, path, own] : files_.of(kind)) {
    if (left_out_.contains(path)) continue;
    Listing listing{.id = id, .name = id};
    std::ranges::replace(listing.name, '_', ' ');
    int order = last;
    try {
      const files::Yaml file = files_.read(path);
      if (const auto name = file.find("name")) listing.name = name->prose();
      if (const auto about = file.find("about")) listing.about = about->prose();
      if (const auto place = file.find("order")) order = place->integer(0, last);
    } catch (const FileError&) {
      listing.about = "This file is damaged.";
    }
    sorted.emplace(std::pair{order, listing.name}, listing);
  }
  std::vector<Listing> listings;
  listings.reserve(sorted.size());
  for (const auto& [place, listing] : sorted) listings.push_back(listing);
  return listings;
}

bool Catalogue::offers(FileKind kind, std::string_view id) const {
  const DataFile* const file = files_.find(kind, id);
  return file != nullptr && !left_out_.contains(file->path);
}

std::vector<TeamFile> Catalogue::teams() const {
  std::multimap<std::string, TeamFile> sorted;
  for (const auto& [id, path, own] : files_.of(FileKind::Team)) {
    if (left_out_.contains(path)) continue;
    TeamFile file = read_team_file(files_.read(path), id, files_);
    sorted.emplace(files::decomposed(files::capitals(file.team.name)), std::move(file));
  }
  std::vector<TeamFile> teams;
  teams.reserve(sorted.size());
  for (auto& [name, file] : sorted) teams.push_back(std::move(file));
  return teams;
}

std::vector<std::string> Catalogue::problems() const {
  std::vector<std::string> problems;
  problems.reserve(left_out_.size());
  for (const auto& [path, problem] : left_out_) problems.push_back(problem);
  for (const StrayFile& stray : stray_files()) problems.push_back(stray.problem);
  return problems;
}

}  // namespace toepoke::catalogue
