// The little of a team that a picker shows, so that thousands can be kept at hand.
#pragma once

#include <map>

#include "catalogue/data_files.hpp"
#include "catalogue/team_file.hpp"

namespace toepoke::catalogue {

struct TeamSummary {
  std::string id;
  std::string name;
  std::string short_name;
  std::string about;
  std::string country;
  std::string league;
  std::string folder;
  bool own = false;
  Flag flag{{{Colour{}}}};
  int stars = 0;
  std::map<std::string, std::string> formations;  // those that its file names, by mode
  std::string plain_name;
};

TeamSummary summary_of(const TeamFile& team, const DataFile& file, const DataFiles& files);

// Of the first eleven in its file, whatever the mode.
double overall_of_eleven(const Team& team);

// From 1 to 5, with 3 for an ordinary side.
int stars_of(const Team& team);

// In capitals and with no accents, as names are sorted and searched.
std::string plainly(std::string_view words);

}  // namespace toepoke::catalogue
