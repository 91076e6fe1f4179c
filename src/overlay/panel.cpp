#include "overlay/panel.hpp"

#include <fmt/core.h>

#include "ai/attack/carrier.hpp"
#include "ai/meeting.hpp"
#include "content/names.hpp"
#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "overlay/colours.hpp"

namespace toepoke {
namespace {

constexpr float panel_width = 330;
constexpr float plot_height = 44;
constexpr double plot_limit = 2;  // s either way
constexpr std::size_t options_listed = 8;

void text(const std::string& words, ImU32 colour = colours::white) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(words.c_str());
  ImGui::PopStyleColor();
}

std::string id_of(const Match& match, PlayerIndex index) {
  return index == nobody ? "nobody" : player_id(match.players[index].side, match.players[index].slot);
}

void plot_balance(const Notebook& notebook) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const auto point = [&](std::size_t tick, double balance) {
    return ImVec2{corner.x + width * static_cast<float>(tick) / Notebook::balance_ticks,
                  corner.y + plot_height * static_cast<float>(ramp(balance, plot_limit, -plot_limit))};
  };
  const auto plot = [&](const std::deque<float>& values, ImU32 colour) {
    for (std::size_t tick = 0; tick < values.size(); ++tick) list.PathLineTo(point(tick, values[tick]));
    list.PathStroke(colour);
  };
  list.AddRectFilled(corner, point(Notebook::balance_ticks, -plot_limit), colours::ink);
  list.AddLine(point(0, 0), point(Notebook::balance_ticks, 0), colours::faint);
  plot(notebook.balance(), colours::white);
  plot(notebook.laggy_balance(), colours::best);
  ImGui::Dummy({width, plot_height});
}

void show_possession(const Match& match, const Notebook& notebook) {
  const Outlook& outlook = match.outlook;
  text(fmt::format("{}: first to the ball is {}{}", name_of(match.referee.phase(), phase_names),
                   id_of(match, outlook.first),
                   outlook.first != nobody && outlook.has_control(outlook.first) ? ", in control" : ""));
  text(fmt::format("Home's balance {:+.2f} s", outlook.balance.home));
  ImGui::SameLine();
  text(fmt::format("laggy {:+.2f} s", outlook.laggy_balance.home), colours::best);
  plot_balance(notebook);
}

void show_terms(const Notebook::Option& option) {
  for (const Term& term : option.terms) {
    text(fmt::format("  {:<15}{:+.2f} x {:.2f} = {:+.2f}", term.name, term.weight, term.rating,
                     term.weight * term.rating));
  }
}

void show_options(const Match& match, const Notebook::Decision* decision) {
  if (!decision) {
    text("No CPU player has had the ball yet.");
    return;
  }
  text(fmt::format("{}, {:.1f} s ago. Hover for the terms.", id_of(match, decision->player),
                   to_seconds(match.tick - decision->tick)));
  const double best = decision->options.front().score;
  for (std::size_t rank = 0; rank < std::min(decision->options.size(), options_listed); ++rank) {
    const Notebook::Option& option = decision->options[rank];
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, rank == 0 ? IM_COL32(176, 120, 20, 255) : IM_COL32(76, 92, 168, 255));
    ImGui::ProgressBar(static_cast<float>(ramp(option.score, 0, best)), {-1, ImGui::GetTextLineHeight()}, "");
    ImGui::PopStyleColor();
    ImGui::GetWindowDrawList()->AddText(ImGui::GetItemRectMin(), colours::white,
                                        fmt::format(" {:.2f} {}", option.score, option.name).c_str());
    if (!ImGui::IsItemHovered()) continue;
    ImGui::BeginTooltip();
    show_terms(option);
    ImGui::EndTooltip();
  }
}

void show_player_details(const Game& game, const Notebook& notebook, PlayerIndex index) {
  const Match& match = game.match();
  const Player& player = match.players[index];
  const PlayerStates& states = game.states(index);
  text(
      fmt::format("{}, after {}", state_names.at(states.current().index()), state_names.at(states.previous().index())));
  text(fmt::format("clip {}, frame {}", match.clip(player).name, frame_of(match, player)));
  text(fmt::format("stamina {:.2f}, ball desire {:.2f}", player.stamina, ball_desire(game.situation_of(index))));
  std::string indent;
  for (const std::string_view node : notebook.branch(index)) {
    text(fmt::format("{}{}", indent, node), colours::best);
    indent += "  ";
  }
}

void show_players(const Game& game, const Notebook& notebook) {
  const Match& match = game.match();
  text("     run sprint  doing (hover for more)", colours::faint);
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const TimeToBall& time = match.outlook.time_to_ball[index];
    const auto branch = notebook.branch(index);
    const std::string_view doing =
        branch.empty() ? state_names.at(game.states(index).current().index()) : branch.back();
    text(fmt::format("{:<3}{:5.2f} {:5.2f}   {}", id_of(match, index), to_seconds(running_time_to_ball(match, index)),
                     time.seconds(), doing),
         index == match.outlook.first ? colours::best : colours::team[match.players[index].side]);
    if (!ImGui::IsItemHovered()) continue;
    ImGui::BeginTooltip();
    show_player_details(game, notebook, index);
    ImGui::EndTooltip();
  }
}

void show_layers(Layers& layers) {
  ImGui::Checkbox("Path", &layers.path);
  ImGui::SameLine();
  ImGui::Checkbox("Times", &layers.times);
  ImGui::SameLine();
  ImGui::Checkbox("Options", &layers.options);
  ImGui::Checkbox("Shape and marks", &layers.shape);
  ImGui::SameLine();
  ImGui::Checkbox("Touches and bodies", &layers.touches);
}

}  // namespace

void draw_panel(Layers& layers, const Game& game, const Notebook& notebook) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const float top = window.y / 12;  // clear of the scoreboard
  ImGui::SetNextWindowPos({8, top}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSizeConstraints({panel_width, 0}, {panel_width, window.y - top - 8});
  if (ImGui::Begin("AI overlay (F1)", nullptr, ImGuiWindowFlags_AlwaysAutoResize)) {
    constexpr auto open = ImGuiTreeNodeFlags_DefaultOpen;
    show_layers(layers);
    if (ImGui::CollapsingHeader("Possession", open)) show_possession(game.match(), notebook);
    if (ImGui::CollapsingHeader("The carrier's options", open))
      show_options(game.match(), notebook.latest(carrier_question));
    if (ImGui::CollapsingHeader("Time to ball", open)) show_players(game, notebook);
  }
  ImGui::End();
}

}  // namespace toepoke
