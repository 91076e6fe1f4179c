// Reads a file of data/teams/. It needs only a name, a kit and the players' names; the rest has defaults.
#pragma once

#include "content/flag.hpp"
#include "content/names.hpp"
#include "content/yaml.hpp"
#include "match/mode.hpp"
#include "match/team.hpp"

namespace toepoke {

constexpr std::size_t longest_name = 40;  // letters
constexpr int highest_number = 99;

// Files give each of these from 0 to 100.
inline constexpr auto rating_names =
    words("pace", "agility", "strength", "control", "passing", "shooting", "tackling", "keeping");
inline constexpr std::array rating_members{&Ratings::pace,     &Ratings::agility, &Ratings::strength,
                                           &Ratings::control,  &Ratings::passing, &Ratings::shooting,
                                           &Ratings::tackling, &Ratings::keeping};
inline constexpr auto style_names = words("depth", "width", "pressing", "counter_attack");
inline constexpr std::array style_members{&Style::depth, &Style::width, &Style::pressing, &Style::counter_attack};

// People write 0 to 100; the game works from -1 to 1.
constexpr double from_hundred(double value) { return value / 50 - 1; }
double out_of_hundred(double value);

// What a file says that is the same in every mode.
struct TeamFile {
  Team team;  // with no formation, and its squad as listed
  Flag flag;
  std::string about;
  Yaml source;
};

class DataFiles;

// All of these throw FileError. A squad of fewer than eleven is filled with invented players.
TeamFile read_team_file(const Yaml& file, const std::string& id, const DataFiles& files);
Style read_style(const Yaml& style);
std::string style_text(const Style& style);

// In the formation that its file names for the mode, with a line-up to suit.
Team fielded(const TeamFile& file, const Mode& mode, const DataFiles& files);

}  // namespace toepoke
