#include "screens/teams/team_edit.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "catalogue/match_options.hpp"
#include "workshop/budget.hpp"

namespace toepoke::screens {
namespace {

std::string offered_or(Console& console, catalogue::FileKind kind, const std::string& id, const std::string& usual) {
  return console.catalogue().offers(kind, id) ? console.files().find(kind, id)->id : usual;
}

}  // namespace

TeamEdit::TeamEdit(Console& console, catalogue::OwnFile file, const catalogue::TeamDocument& start)
    : mode{offered_or(console, catalogue::FileKind::Mode, console.settings.match.mode, saves::MatchChoice{}.mode)},
      console_{console},
      file_{std::move(file)},
      history_{start},
      saved_{file_.path() ? std::optional{start} : std::nullopt},
      shown_{catalogue::as_read(start, console.files())} {}

widgets::Model TeamEdit::model_of(int player) const {
  const Footballer& footballer = shown_.team.squad[player];
  if (footballer.role == Role::Keeper) return {shown_.team.keeper_kit, footballer.look, assets::Dress::Keeper};
  return {shown_.team.kit, footballer.look};
}

int TeamEdit::figurehead() const {
  const std::vector<catalogue::PlayerEntry>& players = history_.draft.players;
  return static_cast<int>(std::ranges::max_element(players, {}, &catalogue::PlayerEntry::role) - players.begin());
}

void TeamEdit::ask(NameRequest request, const std::function<void(const std::string&)>& change) {
  console_.screens.open(name_screen(console_, std::move(request), [this, change](const std::string& words) {
    change(words);
    commit();
  }));
}

void TeamEdit::commit() {
  if (!history_.has_changes()) return;
  try {
    shown_ = catalogue::as_read(history_.draft, console_.files());
  } catch (const FileError&) {
    history_.drop_changes();
    throw;
  }
  history_.commit();
}

void TeamEdit::undo() {
  history_.undo();
  shown_ = catalogue::as_read(history_.draft, console_.files());
}

GameSetup TeamEdit::kickabout() const {
  GameSetup setup = kickabout_in(console_, mode);
  setup.match.teams.home = catalogue::fielded(shown_, setup.match.mode, console_.files());
  return setup;
}

std::optional<std::string> TeamEdit::objection() const {
  const catalogue::TeamDocument& team = history_.draft;
  if (!team.budget || workshop::cost_of(team) <= *team.budget) return std::nullopt;
  return "It is over its budget. Choose Budget to bring it down, or pick a larger one.";
}

void TeamEdit::save() {
  catalogue::TeamDocument& team = history_.draft;
  const bool is_new = !file_.path();
  if (is_new) {
    const catalogue::TeamList teams = console_.catalogue().teams();
    const auto names = *teams | std::views::transform(&catalogue::TeamSummary::name);
    team.name = unlike_any_of({names.begin(), names.end()}, team.name);
  }
  const auto news = file_.save(catalogue::team_text(team), team.name, console_.files());
  const std::optional<catalogue::TeamDocument> before = std::exchange(saved_, team);
  console_.look_over_own_files();
  const std::string id = file_.id_in(console_.files());

  // What was set for it in the lobby would hide these changes.
  if (!before || before->formations != team.formations || before->style != team.style)
    std::erase_if(console_.settings.tactics, [&](const auto& kept) { return kept.first.team == id; });
  if (is_new) console_.settings.match.team.home = id;
  console_.notify(
      news.value_or(fmt::format("{} is saved{}.", team.name, is_new ? ", and picked for the next match" : "")),
      menu::green);
}

GameSetup kickabout_in(Console& console, const std::string& mode) {
  const std::string level =
      offered_or(console, catalogue::FileKind::Level, console.settings.match.cpu_level, saves::MatchChoice{}.cpu_level);
  return catalogue::load_setup({.mode = mode, .level = {std::nullopt, level}, .minutes = 2}, console.files());
}

}  // namespace toepoke::screens
