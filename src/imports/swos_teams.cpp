#include <map>
#include <set>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "imports/swos_files.hpp"

namespace toepoke::imports {
namespace {

constexpr std::size_t count_bytes = 2;
constexpr std::size_t team_bytes = 684;
constexpr std::size_t player_bytes = 38;
constexpr std::size_t squad_size = 16;

// Offsets in a team, and in a player.
namespace team_at {
constexpr std::size_t country = 0;
constexpr std::size_t name = 5;
constexpr std::size_t tactic = 24;
constexpr std::size_t division = 25;
constexpr std::size_t first_kit = 26;
constexpr std::size_t second_kit = 31;
constexpr std::size_t line_up = 60;
constexpr std::size_t players = 76;
}  // namespace team_at
namespace player_at {
constexpr std::size_t number = 2;
constexpr std::size_t name = 3;
constexpr std::size_t role_and_look = 26;
constexpr std::size_t skills = 28;
constexpr std::size_t price = 32;
}  // namespace player_at

constexpr auto colours = words("grey", "white", "black", "orange", "red", "blue", "claret", "sky", "green", "yellow");
constexpr auto tactics =
    words("4-4-2", "5-4-1", "4-5-1", "5-3-2", "3-5-2", "4-3-3", "4-2-4", "3-4-3", "SWEEP", "5-2-3", "ATTACK", "DEFEND");
constexpr std::array roles{Role::Keeper,     Role::Defender,   Role::Defender,   Role::Defender,
                           Role::Midfielder, Role::Midfielder, Role::Midfielder, Role::Striker};

// The last few are the national teams of a continent.
std::string country_numbered(int number) {
  static const std::map<int, std::string> countries{{0, "Albania"},        {1, "Austria"},
                                                    {2, "Belgium"},        {3, "Bulgaria"},
                                                    {4, "Croatia"},        {5, "Cyprus"},
                                                    {6, "Czechia"},        {7, "Denmark"},
                                                    {8, "England"},        {10, "Estonia"},
                                                    {11, "Faroes"},        {12, "Finland"},
                                                    {13, "France"},        {14, "Germany"},
                                                    {15, "Greece"},        {16, "Hungary"},
                                                    {17, "Iceland"},       {18, "Ireland"},
                                                    {19, "Israel"},        {20, "Italy"},
                                                    {21, "Latvia"},        {22, "Lithuania"},
                                                    {23, "Luxembourg"},    {24, "Malta"},
                                                    {25, "Netherlands"},   {26, "Northern Ireland"},
                                                    {27, "Norway"},        {28, "Poland"},
                                                    {29, "Portugal"},      {30, "Romania"},
                                                    {31, "Russia"},        {32, "San Marino"},
                                                    {33, "Scotland"},      {34, "Slovenia"},
                                                    {35, "Spain"},         {36, "Sweden"},
                                                    {37, "Switzerland"},   {38, "Turkey"},
                                                    {39, "Ukraine"},       {40, "Wales"},
                                                    {41, "Yugoslavia"},    {42, "Algeria"},
                                                    {43, "Argentina"},     {44, "Australia"},
                                                    {45, "Bolivia"},       {46, "Brazil"},
                                                    {47, "Costa Rica"},    {48, "Chile"},
                                                    {49, "Colombia"},      {50, "Ecuador"},
                                                    {51, "El Salvador"},   {55, "Japan"},
                                                    {57, "South Korea"},   {59, "Malaysia"},
                                                    {60, "Mexico"},        {62, "New Zealand"},
                                                    {64, "Paraguay"},      {65, "Peru"},
                                                    {66, "Surinam"},       {67, "Taiwan"},
                                                    {69, "South Africa"},  {70, "Tanzania"},
                                                    {71, "Uruguay"},       {73, "USA"},
                                                    {75, "India"},         {76, "Belarus"},
                                                    {77, "Venezuela"},     {78, "Slovakia"},
                                                    {79, "Ghana"},         {80, "Europe"},
                                                    {81, "Africa"},        {82, "South America"},
                                                    {83, "North America"}, {84, "Asia"},
                                                    {85, "Oceania"}};
  const auto found = countries.find(number);
  return found == countries.end() ? "" : found->second;
}

std::size_t byte_at(std::string_view bytes, std::size_t offset) { return static_cast<unsigned char>(bytes[offset]); }

// The whole name is one string, and the game has room for what goes on a shirt.
std::string surname_in(const std::string& name) {
  const std::size_t space = name.find(' ');
  return space == std::string::npos ? name : name.substr(space + 1);
}

ForeignPlayer read_player(std::string_view bytes) {
  // The top bit of each half marks one of the player's best skills, which the rest already shows.
  const auto skill = [&](std::size_t half) {
    return static_cast<int>(byte_at(bytes, player_at::skills + half / 2) >> (half % 2 == 0 ? 4U : 0U) & 7U);
  };
  const std::size_t role_and_look = byte_at(bytes, player_at::role_and_look);
  const std::size_t look = role_and_look >> 3U & 3U;
  return {.name = surname_in(swos_text(bytes.substr(player_at::name, player_at::role_and_look - player_at::name))),
          .role = roles.at(role_and_look >> 5U),
          .number = static_cast<int>(byte_at(bytes, player_at::number)),
          .skills = {skill(1), skill(2), skill(3), skill(4), skill(5), skill(6), skill(7)},
          .price = std::min(static_cast<int>(byte_at(bytes, player_at::price)), highest_price),
          .skin = look == 2 ? "deep" : "pale",
          .hair = std::array{"brown", "blond", "black", "brown"}.at(look)};
}

class TeamReader {
 public:
  TeamReader(std::string_view bytes, std::string where) : bytes_{bytes}, where_{std::move(where)} {}

  [[nodiscard]] ForeignTeam read() const {
    constexpr std::size_t non_league = 4;
    const std::size_t tactic = byte_at(bytes_, team_at::tactic);
    const std::size_t division = byte_at(bytes_, team_at::division);
    return {.name = swos_text(bytes_.substr(team_at::name, team_at::tactic - team_at::name)),
            .country = country_numbered(static_cast<int>(byte_at(bytes_, team_at::country))),
            .league = division < non_league ? fmt::format("Division {}", division + 1) : "Non-league",
            .tactic = std::string{tactic < tactics.size() ? tactics.at(tactic) : "a tactic of the user's"},
            .kits = {read_kit(team_at::first_kit), read_kit(team_at::second_kit)},
            .players = read_squad()};
  }

 private:
  [[nodiscard]] std::size_t below(std::size_t limit, std::size_t offset, std::string_view what) const {
    const std::size_t value = byte_at(bytes_, offset);
    if (value >= limit)
      throw FileError{
          fmt::format("{} is damaged: its {} is {}, and SWOS has none above {}", where_, what, value, limit - 1)};
    return value;
  }

  [[nodiscard]] ForeignKit read_kit(std::size_t offset) const {
    constexpr std::array patterns{Pattern::Plain, Pattern::Plain, Pattern::Stripes, Pattern::Hoops};
    const auto colour = [&](std::size_t part) {
      return std::string{colours.at(below(colours.size(), offset + part, "kit's colour"))};
    };
    const std::size_t pattern = below(patterns.size(), offset, "kit's pattern");
    return {patterns.at(pattern), pattern == 1, colour(1), colour(2), colour(3), colour(4)};
  }

  [[nodiscard]] std::vector<ForeignPlayer> read_squad() const {
    std::vector<ForeignPlayer> players;
    std::set<std::size_t> picked;
    for (std::size_t slot = 0; slot < squad_size; ++slot) {
      const std::size_t record = below(squad_size, team_at::line_up + slot, "line-up's entry");
      if (!picked.insert(record).second) throw FileError{where_ + " is damaged: its line-up has one player twice"};
      players.push_back(read_player(bytes_.substr(team_at::players + record * player_bytes, player_bytes)));
    }
    return players;
  }

  std::string_view bytes_;
  std::string where_;
};

}  // namespace

std::string swos_text(std::string_view field) {
  std::string text;
  for (const char byte : field.substr(0, field.find('\0'))) text += files::utf8_of(static_cast<unsigned char>(byte));
  return text;
}

std::vector<ForeignTeam> read_swos_teams(std::string_view bytes, const std::string& file) {
  const std::size_t count = bytes.size() < count_bytes ? 0 : byte_at(bytes, 0) << 8U | byte_at(bytes, 1);
  const std::size_t expected = count_bytes + count * team_bytes;
  if (count == 0) throw FileError{file + ": there are no SWOS teams in it"};
  if (bytes.size() != expected) {
    throw FileError{fmt::format(
        "{}: it is {}, or is no SWOS team file; it says that it has {} teams, which take {} bytes, and it has {}", file,
        bytes.size() < expected ? "cut short" : "too long", count, expected, bytes.size())};
  }
  std::vector<ForeignTeam> teams;
  teams.reserve(count);
  for (std::size_t place = 0; place < count; ++place) {
    const std::string_view team = bytes.substr(count_bytes + place * team_bytes, team_bytes);
    teams.push_back(TeamReader{team, fmt::format("{}: team {}", file, place + 1)}.read());
  }
  return teams;
}

}  // namespace toepoke::imports
