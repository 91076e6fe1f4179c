// profiles.yaml on disk.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "people/household.hpp"
#include "saves/kept_file.hpp"
#include "saves/profiles_file.hpp"

namespace toepoke::saves {

// Throws FileError if there is no home folder.
std::filesystem::path profiles_file();

class ProfilesStore {
 public:
  // It is made to the file as that now is, since another open copy of the game may have changed it. One that cannot be
  // saved is kept and made again with the next, so it must refer to nothing.
  using Change = std::function<void(people::Household&)>;

  std::optional<Trouble> load();
  std::optional<Trouble> change(Change change);

  // Any change may move the profiles in it.
  [[nodiscard]] const people::Household& household() const { return household_; }

 private:
  KeptFile file_{profiles_file, "profiles", profiles_version};
  people::Household household_;
  people::Household saved_;
  std::vector<Change> unsaved_;
};

}  // namespace toepoke::saves
