// The person's own teams, of which there may be thousands. YAML is slow to read, so all but the first few are read on
// another thread, and none is read again until its file changes.
#pragma once

#include <future>
#include <thread>
#include <variant>

#include "catalogue/team_summary.hpp"

namespace toepoke::catalogue {

class AnyFileReader;

// A team, or why its file is left out.
using TeamOrProblem = std::variant<TeamSummary, std::string>;
using TeamsByPath = std::map<std::filesystem::path, TeamOrProblem>;

class OwnTeams {
 public:
  // `known` are those that need not be read again.
  OwnTeams(const DataFiles& files, const AnyFileReader& reader, TeamsByPath known);

  [[nodiscard]] const TeamsByPath& read_so_far() const { return read_; }
  [[nodiscard]] int unread() const { return unread_; }

  // True if the rest have just come. It never waits for them.
  bool take_the_rest();

 private:
  TeamsByPath read_;
  int unread_ = 0;
  std::future<TeamsByPath> rest_;
  std::jthread reading_;
};

}  // namespace toepoke::catalogue
