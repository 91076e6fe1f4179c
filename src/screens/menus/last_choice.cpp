#include "screens/menus/last_choice.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "files/letters.hpp"
#include "screens/console.hpp"

namespace toepoke {
namespace {

struct NamedFile {
  const char* what;
  std::string& (*id_in)(MatchChoice&);
};

// The mode comes first, since a team has to suit it.
constexpr std::array<NamedFile, 9> named_files{{
    {"mode", [](MatchChoice& choice) -> std::string& { return choice.mode; }},
    {"surface", [](MatchChoice& choice) -> std::string& { return choice.surface; }},
    {"home team", [](MatchChoice& choice) -> std::string& { return choice.team.home; }},
    {"away team", [](MatchChoice& choice) -> std::string& { return choice.team.away; }},
    {"CPU level", [](MatchChoice& choice) -> std::string& { return choice.cpu_level; }},
    {"home level", [](MatchChoice& choice) -> std::string& { return choice.level.home; }},
    {"away level", [](MatchChoice& choice) -> std::string& { return choice.level.away; }},
    {"home weights file", [](MatchChoice& choice) -> std::string& { return choice.weights.home; }},
    {"away weights file", [](MatchChoice& choice) -> std::string& { return choice.weights.away; }},
}};

bool loads(const MatchChoice& choice, const DataFiles& files) {
  try {
    load_setup(options_for(choice), files);
    load_setup(options_for(choice, {true, false}), files);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

void mend_last_choice(Console& console) {
  MatchChoice& last = console.settings.match;
  if (loads(last, console.files())) return;

  MatchChoice usual;
  MatchChoice mended = last;
  for (const NamedFile& file : named_files) file.id_in(mended) = file.id_in(usual);
  load_setup(options_for(mended), console.files());
  for (const auto& [what, id_in] : named_files) {
    id_in(mended) = id_in(last);
    if (id_in(last) == id_in(usual) || loads(mended, console.files())) continue;
    id_in(mended) = id_in(usual);
    console.notify(
        fmt::format("The {} '{}' is missing or damaged, so the usual one is back.", what, shortened(id_in(last))));
  }
  last = std::move(mended);
}

}  // namespace toepoke
