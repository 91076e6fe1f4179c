#include <algorithm>

#include <fmt/format.h>

#include "catalogue/modifier_file.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"
#include "view/flags.hpp"

namespace toepoke::screens {
namespace {

constexpr auto goal_targets = std::to_array({0, 1, 2, 3, 4, 5, 7, 10, 15, highest_first_to});

std::string ending_of(const PartyRules& party) {
  if (party.shootout_only) return "Shoot-out only";
  if (party.first_to == 0) return "On time";
  return party.first_to == 1 ? "First goal wins" : fmt::format("First to {}", party.first_to);
}

class PartyScreen final : public MenuScreen {
 public:
  PartyScreen(Console& console, const Mode& mode) : MenuScreen{console, "party"}, has_walls_{mode.pitch.walls} {
    for (const catalogue::Listing& listing : listings_) {
      const files::Yaml file = console.files().read(catalogue::FileKind::Modifier, listing.id);
      flags_.push_back(catalogue::read_modifier(file, listing.id, console.files()).show.flag);
    }
  }

  void draw(Pen& pen) override {
    constexpr int width = 290;
    pen.page("Party rules");
    const int modifier = chosen() - static_cast<int>(items().size() - listings_.size());
    for (const int x : {50, view::screen_width - 122}) {
      if (modifier >= 0 && flags_[modifier])
        view::draw_flying_flag(pen.painter(), *flags_[modifier], {x, 110}, 4, pen.now());
    }
    draw_menu(pen, {menu::middle - width / 2, menu::body.top + 6, width, menu::body.height - 6},
              widgets::RowSize::Small, "Done");
  }

 private:
  std::vector<MenuItem> items() override {
    saves::MatchChoice& choice = console().settings.match;
    PartyRules& party = choice.party;
    std::vector all{dial("Ends", ending_of(party), "On time, at some number of goals, or with only a shoot-out.",
                         [&party](int step) { change_ending(party, step); })};
    if (party.first_to == 0 && !party.shootout_only)
      all.push_back(
          toggle("Next goal wins", party.next_goal_wins, "If it is level at the end, play on until somebody scores."));
    if (has_walls_)
      all.push_back(
          toggle("No team-mates", party.no_team_mates, "A player for each person, and none for the CPU but keepers."));
    all.push_back(toggle("The wheel", choice.wheel, "It picks one more modifier for each match."));
    for (const auto& [id, name, about] : listings_) {
      const bool on = choice.modifiers.contains(id);
      all.push_back(dial(name, on ? "On" : "Off", about, [&modifiers = choice.modifiers, id = id](int) {
        if (modifiers.erase(id) == 0 && modifiers.size() + 1 < most_modifiers) modifiers.insert(id);
      }));
      all.back().row.leads_on = on;
    }
    return all;
  }

  // The shoot-out comes after the last of the targets.
  static void change_ending(PartyRules& party, int step) {
    const auto targets = static_cast<int>(goal_targets.size());
    const auto now = static_cast<int>(std::ranges::lower_bound(goal_targets, party.first_to) - goal_targets.begin());
    const int next = stepped(party.shootout_only ? targets : now, step, targets + 1);
    party.shootout_only = next == targets;
    party.first_to = party.shootout_only ? 0 : goal_targets.at(next);
  }

  bool has_walls_;
  std::vector<catalogue::Listing> listings_ = console().catalogue().listings(catalogue::FileKind::Modifier);
  std::vector<std::optional<Flag>> flags_;
};

}  // namespace

OwnedScreen party_screen(Console& console, const Mode& mode) { return std::make_unique<PartyScreen>(console, mode); }

std::string summary_of_party_rules(Console& console, const Mode& mode) {
  const saves::MatchChoice& choice = console.settings.match;
  const PartyRules& party = choice.party;
  std::vector<std::string> parts;
  if (party.first_to > 0 || party.shootout_only) {
    parts.push_back(ending_of(party));
  } else if (party.next_goal_wins) {
    parts.emplace_back("Next goal wins");
  }
  if (party.no_team_mates && mode.pitch.walls) parts.emplace_back("No team-mates");
  if (choice.wheel) parts.emplace_back("The wheel");
  for (const catalogue::Listing& listing : console.catalogue().listings(catalogue::FileKind::Modifier)) {
    if (choice.modifiers.contains(listing.id)) parts.push_back(listing.name);
  }
  if (parts.empty()) return "None";
  return parts.size() == 1 ? parts.front() : fmt::format("{} +{}", parts.front(), parts.size() - 1);
}

}  // namespace toepoke::screens
