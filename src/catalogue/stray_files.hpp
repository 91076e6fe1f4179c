// What a person has put in his folder for the game to use, but that it would pass over, such as `rovers.yaml.txt`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace toepoke::catalogue {

struct StrayFile {
  std::filesystem::path path;
  std::string problem;  // as `file:1: cause`
};

// Notes, backups and folders that he has made to put files away in are not among them.
std::vector<StrayFile> stray_files();

}  // namespace toepoke::catalogue
