#include "catalogue/catalogue.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

#include "catalogue/any_file.hpp"
#include "catalogue/own_teams.hpp"
#include "catalogue/stray_files.hpp"
#include "core/file_error.hpp"

namespace toepoke::catalogue {

namespace {

constexpr const char* damaged = "This file is damaged.";

TeamSummary summary_of_built_in(const DataFile& file, const DataFiles& files) {
  try {
    return summary_of(read_team_file(files.read(file.path), file.id, files), file, files);
  } catch (const FileError&) {
    return {.id = file.id, .name = file.id, .about = damaged, .plain_name = plainly(file.id)};
  }
}

}  // namespace

Catalogue::Catalogue(const Catalogue* earlier) {
  const AnyFileReader reader{files_};
  std::set<std::filesystem::path> teams;
  TeamsByPath known;
  for (const DataFile& file : files_.of(FileKind::Team)) {
    teams.insert(file.path);
    if (!earlier || !files_.saw_the_same(file.path, earlier->files_)) continue;
    const TeamsByPath& before = earlier->own_teams_->read_so_far();
    const auto found = before.find(file.path);
    const auto* const team = found == before.end() ? nullptr : std::get_if<TeamSummary>(&found->second);
    if (team && team->id == file.id && reader.can_play(team->formations)) known.insert(*found);
  }
  for (const std::filesystem::path& path : own_files()) {
    if (teams.contains(path)) continue;
    if (auto problem = reader.problem_with(path)) left_out_.emplace(path, std::move(*problem));
  }
  own_teams_ = std::make_unique<OwnTeams>(files_, reader, std::move(known));
}

Catalogue::Catalogue(Catalogue&&) noexcept = default;
Catalogue& Catalogue::operator=(Catalogue&&) noexcept = default;
Catalogue::~Catalogue() = default;

std::vector<Listing> Catalogue::listings(FileKind kind) const {
  constexpr int last = 1000;
  std::multimap<std::pair<int, std::string>, Listing> sorted;
  for (const auto& [id, path, own, folder] : files_.of(kind)) {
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
      listing.about = damaged;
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
  if (!file) return false;
  if (kind != FileKind::Team || !file->own) return !left_out_.contains(file->path);
  const auto read = own_teams_->read_so_far().find(file->path);
  if (read != own_teams_->read_so_far().end()) return std::holds_alternative<TeamSummary>(read->second);
  return !AnyFileReader{files_}.problem_with(file->path);
}

TeamList Catalogue::teams() const {
  if (teams_) return teams_;
  std::vector<TeamSummary> teams;
  for (const DataFile& file : files_.of(FileKind::Team)) {
    if (!file.own) teams.push_back(summary_of_built_in(file, files_));
  }
  for (const auto& [path, read] : own_teams_->read_so_far()) {
    if (const auto* const team = std::get_if<TeamSummary>(&read)) teams.push_back(*team);
  }
  std::ranges::sort(teams, {}, [](const TeamSummary& team) { return std::tie(team.plain_name, team.id); });
  teams_ = std::make_shared<const std::vector<TeamSummary>>(std::move(teams));
  return teams_;
}

int Catalogue::teams_unread() const { return own_teams_->unread(); }

bool Catalogue::take_the_rest() {
  if (!own_teams_->take_the_rest()) return false;
  teams_.reset();
  return true;
}

TeamFile Catalogue::team(const std::string& id) const {
  return read_team_file(files_.read(FileKind::Team, id), id, files_);
}

std::vector<std::string> Catalogue::problems() const {
  std::map<std::filesystem::path, std::string> left_out = left_out_;
  for (const auto& [path, read] : own_teams_->read_so_far()) {
    if (const auto* const problem = std::get_if<std::string>(&read)) left_out.emplace(path, *problem);
  }
  const auto causes = std::views::values(left_out);
  std::vector<std::string> problems{causes.begin(), causes.end()};
  for (const StrayFile& stray : stray_files()) problems.push_back(stray.problem);
  return problems;
}

}  // namespace toepoke::catalogue
