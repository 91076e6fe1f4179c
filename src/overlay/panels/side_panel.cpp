#include <fmt/format.h>

#include "core/names.hpp"
#include "overlay/imgui_bridge.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

void show_line_ups(Inspection& seen) {
  const Match& match = seen.match();
  const float gap = ui::em(0.14);
  const float name_width = ui::em(2.8);
  const float width = std::floor((ImGui::GetContentRegionAvail().x - name_width) / max_team_size) - gap;
  for (const Side side : both_sides) {
    const Area name = ui::reserve({name_width, ImGui::GetFrameHeight()});
    ui::text_at(name.corner + Vec2{0, ImGui::GetStyle().FramePadding.y}, match.setup->teams[side].short_name,
                seen.team_inks[side]);
    for (PlayerIndex index = 0; index < match.players.size(); ++index) {
      if (!match.plays_for(index, side)) continue;
      const int slot = match.players[index].slot;
      ImGui::SameLine(0, gap);
      if (ui::chip(std::to_string(slot + 1), index == seen.subject, seen.team_inks[side], width))
        pick_player(seen.picks, index);
      ui::tip(match.setup->teams[side].squad[slot].name);
    }
  }
}

void show_subject(Inspection& seen) {
  const Match& match = seen.match();
  const Player& player = match.players[seen.subject];
  const char* const follow = "Follow ball";
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  {
    const Bold bold;
    ImGui::AlignTextToFramePadding();
    ui::text(fmt::format("{}  {}", id_of(match, seen.subject), match.setup->teams[player.side].squad[player.slot].name),
             seen.team_inks[player.side]);
  }
  ImGui::SameLine(right - ui::chip_width(follow));
  if (ui::chip(follow, !seen.picks.player))
    pick_player(seen.picks, seen.picks.player ? std::nullopt : std::optional{seen.subject});
  ui::tip("Show whoever is on the ball. Click a player to stay with that one.");

  const PlayerStates& states = seen.game.states(seen.subject);
  const std::string state = spaced(name_of(states.current()));
  const std::string task = doing(seen, seen.subject);
  ui::text(task, inks::gold);
  ImGui::SameLine(0, ui::em(0.6));
  ui::text(fmt::format("{}after {}", task == state ? "" : state + ", ", spaced(name_of(states.previous()))),
           inks::quiet);
}

void show_tabs(Inspection& seen) {
  constexpr auto names = words("Why", "Ahead", "Tree", "Senses", "Marker", "Team", "Weights", "Lab");
  constexpr std::size_t in_a_row = 4;
  const float gap = ui::em(0.14);
  const float width = std::floor((ImGui::GetContentRegionAvail().x + gap) / in_a_row) - gap;
  for (std::size_t number = 0; number < names.size(); ++number) {
    const auto tab = static_cast<Tab>(number);
    const bool marked = tab == Tab::Weights && seen.bench.dials().edits() > 0;
    if (number % in_a_row > 0) ImGui::SameLine(0, gap);
    if (ui::chip(names.at(number), tab == seen.picks.tab, marked ? inks::gold : inks::lit, width)) seen.picks.tab = tab;
  }
}

void show_tab(Inspection& seen) {
  const Tab tab = seen.picks.tab;
  if (tab == Tab::Weights) {
    show_weights_tab(seen);
  } else if (tab == Tab::Lab) {
    show_lab_tab(seen);
  } else if (seen.subject == nobody) {
    ui::paragraph("There is nobody here to ask.");
  } else if (tab == Tab::Why) {
    show_why_tab(seen);
  } else if (tab == Tab::Ahead) {
    show_ahead_tab(seen);
  } else if (tab == Tab::Marker) {
    show_marker_tab(seen);
  } else if (tab == Tab::Tree) {
    show_tree_tab(seen);
  } else if (tab == Tab::Senses) {
    show_senses_tab(seen);
  } else {
    show_team_tab(seen);
  }
}

}  // namespace

void show_side_panel(Inspection& seen, const Area& area) {
  ui::begin_panel("side", area);
  ui::fill({area.corner, {1, area.size.y}}, inks::night);
  show_line_ups(seen);
  if (seen.subject != nobody) show_subject(seen);
  ImGui::Dummy({0, ui::em(0.1)});
  show_tabs(seen);
  ImGui::Separator();
  ImGui::BeginChild(fmt::format("tab {}", static_cast<int>(seen.picks.tab)).c_str());
  show_tab(seen);
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace toepoke::overlay
