#include <fmt/format.h>

#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/pitch/layers.hpp"

namespace toepoke::overlay {
namespace {

void draw_swatch(const LegendKey& key, ImU32 colour, const Area& area) {
  using enum LegendKey::Shape;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Vec2 middle = area.centre();
  const auto stretch = [&](double from, double to, double height, ImU32 ink) {
    ui::fill(
        {{area.corner.x + area.size.x * from, std::round(middle.y - height / 2)}, {area.size.x * (to - from), height}},
        ink);
  };
  switch (key.shape) {
    case Line: stretch(0, 1, 2, colour); break;
    case Dashes:
      for (const double from : {0.0, 0.6}) stretch(from, from + 0.4, 2, colour);
      break;
    case Ring: list.AddCircle(ui::im(middle), ui::em(0.35), colour, 16, 1.5F); break;
    case Dot: list.AddCircleFilled(ui::im(middle), ui::em(0.22), colour, 12); break;
    case Heat:
      for (int band = 0; band < 5; ++band)
        stretch(band / 5.0, (band + 1) / 5.0, ui::em(0.7), inks::heat(0.1 + band / 4.5));
  }
}

void show_legend(const Inspection& seen, const Layer& layer, bool& first) {
  for (const LegendKey& key : layer.legend) {
    if (!std::exchange(first, false)) ui::flow(ui::chip_width(key.meaning) + ui::em(0.5), ui::em(0.8));
    draw_swatch(key, key.colour == 0 ? seen.team_inks[seen.side()] : key.colour, ui::reserve({ui::em(), ui::em()}));
    ImGui::SameLine();
    ui::text(key.meaning, inks::quiet);
  }
}

void choose_heat_term(Inspection& seen) {
  const std::vector<std::string_view> terms = influence_terms(seen);
  std::string_view& chosen = seen.picks.heat_term;
  const bool total = std::ranges::count(terms, chosen) == 0;
  ui::flow(ui::em(12));
  ImGui::SetNextItemWidth(ui::em(12));
  const std::string shown = fmt::format("Map: {}", total ? "all terms" : chosen);
  if (!ImGui::BeginCombo("##term", shown.c_str(), ImGuiComboFlags_HeightLarge)) return;
  if (ImGui::Selectable("all terms", total)) chosen = {};
  for (const std::string_view term : terms) {
    if (ImGui::Selectable(std::string{term}.c_str(), term == chosen)) chosen = term;
  }
  ImGui::EndCombo();
}

// Under the switches is the legend of every layer that is on, or all about the one under the mouse.
void show_switches(Inspection& seen) {
  std::set<std::string_view>& on = seen.picks.layers;
  const Layer* hovered = nullptr;
  for (const Layer& layer : all_layers()) {
    if (&layer != all_layers().data()) ui::flow(ui::chip_width(layer.name));
    if (ui::chip(layer.name, on.contains(layer.name)) && on.erase(layer.name) == 0) on.insert(layer.name);
    if (ImGui::IsItemHovered()) hovered = &layer;
  }
  if (on.contains(influence_layer)) choose_heat_term(seen);

  ImGui::BeginChild("legend");
  bool first = true;
  for (const Layer& layer : all_layers()) {
    if (hovered ? &layer == hovered : on.contains(layer.name)) show_legend(seen, layer, first);
  }
  if (hovered) ui::paragraph(hovered->help, inks::white);
  ImGui::EndChild();
}

}  // namespace

void show_bottom_panel(Inspection& seen, const Area& area) {
  ui::begin_panel("bottom", area);
  show_transport(seen);
  show_timeline(seen);
  show_switches(seen);
  ImGui::End();
}

void show_notices(const Inspection& seen, const Area& stage) {
  const Workbench& bench = seen.bench;
  std::string notice = bench.waits_for_a_pad() ? "Over to you. It goes on when you move or press a button." : "";
  if (seen.game.finished()) notice = "That is the end. Wind back, or press F1 for the result.";
  const bool problem = !bench.file_problem().empty();
  if (problem) notice = bench.file_problem() + "\nThe values from before are still in use.";
  if (notice.empty()) return;

  ImDrawList& list = *ImGui::GetForegroundDrawList();
  const auto wrap = static_cast<float>(stage.size.x * 0.8);
  const Vec2 size = ui::vec(ImGui::CalcTextSize(notice.c_str(), nullptr, false, wrap));
  const Vec2 corner{std::floor(stage.centre().x - size.x / 2), stage.far_corner().y - size.y - ui::em(2.5)};
  const Vec2 padding{ui::em(0.8), ui::em(0.4)};
  list.AddRectFilled(ui::im(corner - padding), ui::im(corner + size + padding), problem ? inks::bad : inks::gold,
                     ui::em(0.3));
  list.AddText(ImGui::GetFont(), ui::em(), ui::im(corner), inks::night, notice.c_str(), nullptr, wrap);
}

}  // namespace toepoke::overlay
