// Notices when a file that a game's tunables may have come from is changed, added or removed.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

namespace toepoke::catalogue {
struct MatchOptions;
}

namespace toepoke::overlay {

class FileWatch {
 public:
  explicit FileWatch(std::shared_ptr<const catalogue::MatchOptions> options);

  // Since it was last asked.
  bool saw_a_change();

 private:
  using Stamps = std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  [[nodiscard]] Stamps look() const;

  std::shared_ptr<const catalogue::MatchOptions> options_;
  Stamps stamps_ = look();
};

}  // namespace toepoke::overlay
