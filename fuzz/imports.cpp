// SWOS teams and tactics, and YSoccer's teams.
#include "catalogue/formation_file.hpp"
#include "catalogue/team_document.hpp"
#include "files/text_file.hpp"
#include "fuzzer.hpp"
#include "imports/import.hpp"
#include "support/foreign_files.hpp"
#include "support/trial.hpp"

namespace toepoke::fuzz {
namespace {

using testing::game_files;

// As the game would find it in the person's folder.
void use(const imports::Import& converted) {
  const files::Yaml file = files::Yaml::parse(files::decoded_text(converted.yaml, "imported.yaml"), "imported.yaml");
  GameSetup setup = testing::default_setup("classic");
  Team& home = setup.match.teams.home;
  if (converted.kind == catalogue::FileKind::Formations) {
    home.formation = catalogue::read_formation(file);
    require(catalogue::suits(home.formation, setup.match.mode), "a tactic is for eleven with a keeper");
  } else {
    const catalogue::TeamFile team = catalogue::read_team_file(file, "imported", game_files());
    std::ignore = catalogue::as_read(catalogue::document_of(team, game_files()), game_files());
    home = catalogue::fielded(team, setup.match.mode, game_files());
  }
  kick_off([&] { return setup; });
}

// Bytes that are changed at random seldom leave JSON whole, so this changes only what is between two marks.
std::string with_a_value_changed(std::string json, Random& random) {
  constexpr auto odd_values = words("0", "7", "49", "9999", "-1", "1e99", "0.5", "null", "true", "[]", "{}", "\"\"",
                                    R"("\u0000")", R"("\u0301")", R"("\u0085\ufeff")", R"(" ß İ ")");
  const std::size_t mark = json.find_first_of(":\"", random.below(static_cast<int>(json.size())));
  if (mark == std::string::npos) return json;
  const bool in_quotes = json[mark] == '"';
  const std::size_t size = json.find_first_of(in_quotes ? "\"" : ",}", mark + 1) - mark - 1;
  return json.replace(
      mark + 1, size,
      in_quotes ? with_bytes_changed(json.substr(mark + 1, size)) : std::string{random.one_of(odd_values)});
}

}  // namespace

std::vector<Seed> seeds() {
  return {{"swos_teams", testing::swos_teams({{"PORT CITY"}})},
          {"swos_teams", testing::swos_teams({{"PORT CITY", 7, 4, 8}, {"PORT UNITED", 1, 1, 3}})},
          {"swos_tactics", testing::swos_tactic()},
          {"ysoccer", testing::ysoccer_team()}};
}

// Each name picks a reader, but the last, which leaves that to what is in the file.
bool try_input(const std::string& bytes) {
  for (const char* const name : {"TEAM.001", "MINE.TAC", "team.mine.json", "download"}) {
    const auto found = unless_refused([&] { return imports::convert(bytes, name, game_files()); });
    if (!found) continue;
    for (const imports::Import& converted : *found) use(converted);
    return true;
  }
  return false;
}

// A SWOS file of any other length is refused at once.
std::string mutated(const std::string& bytes, Random& random) {
  if (bytes.empty() || random.chance(0.2)) return with_bytes_changed(bytes);
  if (bytes.starts_with('{')) return with_a_value_changed(bytes, random);
  constexpr std::size_t piece = 16;
  const std::size_t at = random.below(static_cast<int>(bytes.size()));
  const std::string before = bytes.substr(at, piece);
  std::string after = with_bytes_changed(before);
  after.resize(before.size());
  return std::string{bytes}.replace(at, piece, after);
}

}  // namespace toepoke::fuzz
