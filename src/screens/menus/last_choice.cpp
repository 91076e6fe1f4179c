#include "screens/menus/last_choice.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "files/letters.hpp"
#include "screens/console.hpp"

namespace toepoke::screens {
namespace {

struct NamedFile {
  const char* what;
  std::string& (*id_in)(saves::MatchChoice&);
};

// The mode comes first, since a team has to suit it.
constexpr std::array<NamedFile, 9> named_files{{
    {"mode", [](saves::MatchChoice& choice) -> std::string& { return choice.mode; }},
    {"surface", [](saves::MatchChoice& choice) -> std::string& { return choice.surface; }},
    {"home team", [](saves::MatchChoice& choice) -> std::string& { return choice.team.home; }},
    {"away team", [](saves::MatchChoice& choice) -> std::string& { return choice.team.away; }},
    {"CPU level", [](saves::MatchChoice& choice) -> std::string& { return choice.cpu_level; }},
    {"home level", [](saves::MatchChoice& choice) -> std::string& { return choice.level.home; }},
    {"away level", [](saves::MatchChoice& choice) -> std::string& { return choice.level.away; }},
    {"home weights file", [](saves::MatchChoice& choice) -> std::string& { return choice.weights.home; }},
    {"away weights file", [](saves::MatchChoice& choice) -> std::string& { return choice.weights.away; }},
}};

bool loads(const saves::MatchChoice& choice, const catalogue::DataFiles& files) {
  try {
    catalogue::load_setup(saves::options_for(choice), files);
    catalogue::load_setup(saves::options_for(choice, {true, false}), files);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

void mend_last_choice(Console& console) {
  saves::MatchChoice& last = console.settings.match;
  std::erase_if(last.modifiers, [&](const std::string& id) {
    if (console.catalogue().offers(catalogue::FileKind::Modifier, id)) return false;
    console.notify(fmt::format("The modifier '{}' is missing or damaged, so it is off.", files::shortened(id)));
    return true;
  });
  if (loads(last, console.files())) return;

  saves::MatchChoice usual;
  saves::MatchChoice mended = last;
  for (const NamedFile& file : named_files) file.id_in(mended) = file.id_in(usual);
  catalogue::load_setup(saves::options_for(mended), console.files());
  for (const auto& [what, id_in] : named_files) {
    id_in(mended) = id_in(last);
    if (id_in(last) == id_in(usual) || loads(mended, console.files())) continue;
    id_in(mended) = id_in(usual);
    console.notify(fmt::format("The {} '{}' is missing or damaged, so the usual one is back.", what,
                               files::shortened(id_in(last))));
  }
  last = std::move(mended);
}

}  // namespace toepoke::screens
