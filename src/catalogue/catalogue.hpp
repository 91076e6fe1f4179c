// What there is to choose from, as menus list it: the game's files, and those of the person's own that are sound.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "catalogue/data_files.hpp"
#include "catalogue/team_summary.hpp"

namespace toepoke::catalogue {

class OwnTeams;

using TeamList = std::shared_ptr<const std::vector<TeamSummary>>;

struct Listing {
  std::string id;
  std::string name;   // the file's `name`, or else its id
  std::string about;  // the file's `about`
};

// These throw FileError if the game's own data is damaged.
class Catalogue {
 public:
  // Teams that have not changed since an `earlier` one read them are taken from it.
  explicit Catalogue(const Catalogue* earlier = nullptr);
  Catalogue(Catalogue&& other) noexcept;
  Catalogue& operator=(Catalogue&& other) noexcept;
  ~Catalogue();

  [[nodiscard]] const DataFiles& files() const { return files_; }

  // For any kind but teams. By their `order`, and then by name. A damaged one of the game's is listed too, so that
  // choosing it can say what is wrong.
  [[nodiscard]] std::vector<Listing> listings(FileKind kind) const;

  // It is among those, or among the teams.
  [[nodiscard]] bool offers(FileKind kind, std::string_view id) const;
  // By name. It is the same list until the rest have come.
  [[nodiscard]] TeamList teams() const;

  // Of a great many teams, those that are still being read. `take_the_rest` is true when they have just come.
  [[nodiscard]] int teams_unread() const;
  bool take_the_rest();

  // The whole of one of them.
  [[nodiscard]] TeamFile team(const std::string& id) const;

  // One for each of the person's own files that is left out, as `file:line: cause`.
  [[nodiscard]] std::vector<std::string> problems() const;

 private:
  DataFiles files_;
  std::map<std::filesystem::path, std::string> left_out_;  // all but the teams
  std::unique_ptr<OwnTeams> own_teams_;
  mutable TeamList teams_;  // once it is needed
};

}  // namespace toepoke::catalogue
