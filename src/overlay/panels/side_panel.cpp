#include <fmt/format.h>

#include "core/names.hpp"
#include "overlay/imgui_bridge.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke {
namespace {

void show_line_ups(Study& study) {
  const Match& match = study.match();
  const float gap = ui::em(0.14);
  const float name_width = ui::em(2.8);
  const float width = std::floor((ImGui::GetContentRegionAvail().x - name_width) / max_team_size) - gap;
  for (const Side side : both_sides) {
    const Area name = ui::reserve({name_width, ImGui::GetFrameHeight()});
    ui::text_at(name.corner + Vec2{0, ImGui::GetStyle().FramePadding.y}, match.setup->teams[side].short_name,
                study.team_inks[side]);
    for (PlayerIndex index = 0; index < match.players.size(); ++index) {
      if (!match.plays_for(index, side)) continue;
      const int slot = match.players[index].slot;
      ImGui::SameLine(0, gap);
      if (ui::chip(std::to_string(slot + 1), index == study.subject, study.team_inks[side], width))
        pick_player(study.picks, index);
      ui::tip(match.setup->teams[side].squad[slot].name);
    }
  }
}

void show_subject(Study& study) {
  const Match& match = study.match();
  const Player& player = match.players[study.subject];
  const char* const follow = "Follow ball";
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  {
    const Bold bold;
    ImGui::AlignTextToFramePadding();
    ui::text(
        fmt::format("{}  {}", id_of(match, study.subject), match.setup->teams[player.side].squad[player.slot].name),
        study.team_inks[player.side]);
  }
  ImGui::SameLine(right - ui::chip_width(follow));
  if (ui::chip(follow, !study.picks.player))
    pick_player(study.picks, study.picks.player ? std::nullopt : std::optional{study.subject});
  ui::tip("Show whoever is on the ball. Click a player to stay with him.");

  const PlayerStates& states = study.game.states(study.subject);
  const std::string state = spaced(name_of(states.current()));
  const std::string task = doing(study, study.subject);
  ui::text(task, inks::gold);
  ImGui::SameLine(0, ui::em(0.6));
  ui::text(fmt::format("{}after {}", task == state ? "" : state + ", ", spaced(name_of(states.previous()))),
           inks::quiet);
}

void show_tabs(Study& study) {
  constexpr auto names = words("Why", "Tree", "Senses", "Team", "Weights", "Lab");
  const float gap = ui::em(0.14);
  float spare = ImGui::GetContentRegionAvail().x + gap;
  for (const std::string_view name : names) spare -= ui::chip_width(name) + gap;
  for (std::size_t number = 0; number < names.size(); ++number) {
    const auto tab = static_cast<Tab>(number);
    const bool marked = tab == Tab::Weights && study.bench.dials().edits() > 0;
    if (number > 0) ImGui::SameLine(0, gap);
    if (ui::chip(names.at(number), tab == study.picks.tab, marked ? inks::gold : inks::lit,
                 ui::chip_width(names.at(number)) + std::floor(spare / names.size())))
      study.picks.tab = tab;
  }
}

void show_tab(Study& study) {
  const Tab tab = study.picks.tab;
  if (tab == Tab::Weights) {
    show_weights_tab(study);
  } else if (tab == Tab::Lab) {
    show_lab_tab(study);
  } else if (study.subject == nobody) {
    ui::paragraph("There is nobody here to ask.");
  } else if (tab == Tab::Why) {
    show_why_tab(study);
  } else if (tab == Tab::Tree) {
    show_tree_tab(study);
  } else if (tab == Tab::Senses) {
    show_senses_tab(study);
  } else {
    show_team_tab(study);
  }
}

}  // namespace

void show_side_panel(Study& study, const Area& area) {
  ui::begin_panel("side", area);
  ui::fill({area.corner, {1, area.size.y}}, inks::night);
  show_line_ups(study);
  if (study.subject != nobody) show_subject(study);
  ImGui::Dummy({0, ui::em(0.1)});
  show_tabs(study);
  ImGui::Separator();
  ImGui::BeginChild(fmt::format("tab {}", static_cast<int>(study.picks.tab)).c_str());
  show_tab(study);
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace toepoke
