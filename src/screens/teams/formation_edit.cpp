#include "screens/teams/formation_edit.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "screens/teams/team_edit.hpp"
#include "workshop/spots.hpp"

namespace toepoke::screens {
namespace {

using catalogue::FileKind;

bool has_keeper(const Formation& formation) { return formation.front().role == Role::Keeper; }

}  // namespace

FormationEdit::FormationEdit(Console& console, FormationRequest request)
    : console_{console}, request_{std::move(request)} {
  for (const catalogue::Listing& mode : console.catalogue().listings(FileKind::Mode))
    modes_.push_back({mode.name, kickabout_in(console, mode.id)});
}

catalogue::FormationDocument FormationEdit::open() {
  const catalogue::DataFile from = console_.files().chosen(FileKind::Formations, request_.id);
  if (from.own && !request_.as_a_copy) return catalogue::read_formation_document(file_.open(from.path));
  return {.spots = catalogue::load_formation(from.id, console_.files())};
}

std::string FormationEdit::name() const {
  if (!history_.draft.name.empty()) return history_.draft.name;
  return file_.path() ? in_words(request_.id) : "My " + workshop::lines_of(history_.draft.spots);
}

const FormationEdit::ModeSetup& FormationEdit::nearest_mode() const {
  const Formation& spots = history_.draft.spots;
  return *std::ranges::min_element(modes_, {}, [&](const ModeSetup& it) {
    const Mode& mode = it.setup.match.mode;
    return std::pair{std::abs(mode.team_size - std::ssize(spots)), !catalogue::suits(spots, mode)};
  });
}

std::optional<std::string> FormationEdit::mode_name() const {
  const ModeSetup& nearest = nearest_mode();
  return catalogue::suits(history_.draft.spots, nearest.setup.match.mode) ? std::optional{nearest.name} : std::nullopt;
}

std::optional<std::string> FormationEdit::needed_by() const {
  const std::string id = file_.id_in(console_.files());
  if (request_.team && request_.team->formation_id == id) return request_.team->name;
  for (const ModeSetup& mode : modes_) {
    if (mode.setup.match.mode.formation == id) return mode.name;
  }
  const catalogue::TeamList teams = console_.catalogue().teams();
  for (const catalogue::TeamSummary& team : *teams) {
    if (std::ranges::count(team.formations | std::views::values, id) > 0) return team.name;
  }
  return std::nullopt;
}

GameSetup FormationEdit::kickabout() const {
  const Formation& spots = history_.draft.spots;
  GameSetup setup = nearest_mode().setup;
  Mode& mode = setup.match.mode;
  BySide<Team>& teams = setup.match.teams;
  if (!catalogue::suits(spots, mode)) {
    mode.team_size = static_cast<int>(spots.size());
    mode.fewest_players = std::min(mode.fewest_players, mode.team_size - 1);
    mode.keepers = has_keeper(spots);
    mode.keeper_plays_out = false;
    teams.away.formation = spots;
    for (Spot& spot : teams.away.formation) spot.orders = {};
    pick_line_up(teams.away);
  }
  teams.home = request_.team.value_or(teams.home);
  teams.home.formation_id = name();
  teams.home.formation = spots;
  pick_line_up(teams.home);
  teams.home.formation = catalogue::as_played(spots, mode);
  return setup;
}

void FormationEdit::save() {
  // At another size it would no longer suit the teams and modes that name it.
  const Formation& spots = history_.draft.spots;
  if (spots.size() != saved_.spots.size() || has_keeper(spots) != has_keeper(saved_.spots)) {
    file_.let_go();
    if (history_.draft.name == saved_.name) history_.draft.name.clear();
  }
  catalogue::FormationDocument named = history_.draft;
  if (!file_.path()) {
    const auto listings = console_.catalogue().listings(FileKind::Formations);
    const auto names = listings | std::views::transform(&catalogue::Listing::name);
    named.name = unlike_any_of({names.begin(), names.end()}, name());
  }
  const auto news = file_.save(catalogue::formation_text(named), named.name, console_.files());
  saved_ = history_.draft;
  console_.look_over_own_files();
  console_.notify(news.value_or(mode_name() ? fmt::format("It is saved, and every team has it in {}.", *mode_name())
                                            : "It is saved, but no mode has such a side yet."),
                  menu::green);
  if (request_.saved) request_.saved(file_.id_in(console_.files()));
}

}  // namespace toepoke::screens
