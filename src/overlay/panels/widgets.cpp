#include "overlay/panels/widgets.hpp"

#include <fmt/format.h>

#include "overlay/imgui_bridge.hpp"

namespace toepoke::overlay::ui {
namespace {

constexpr double value_column = 10.5;  // em

Vec2 size_of(std::string_view words) {
  return words.empty() ? Vec2{} : vec(ImGui::CalcTextSize(words.data(), words.data() + words.size()));
}

void write(ImDrawList& list, Vec2 corner, std::string_view words, ImU32 colour) {
  if (!words.empty())
    list.AddText(im({std::round(corner.x), std::round(corner.y)}), colour, words.data(), words.data() + words.size());
}

void name_column(std::string_view name) {
  text(name, inks::quiet);
  ImGui::SameLine(em(value_column));
}

}  // namespace

void set_style(double em) {
  const auto part = [em](double share) { return static_cast<float>(std::round(em * share)); };
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {part(0.6), part(0.5)};
  style.FramePadding = {part(0.45), part(0.2)};
  style.ItemSpacing = {part(0.27), part(0.27)};
  style.ScrollbarSize = part(0.7);
  style.GrabMinSize = part(0.5);
  style.FrameRounding = style.GrabRounding = style.PopupRounding = part(0.25);
  style.WindowBorderSize = 0;

  const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol each : parts) style.Colors[each] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(inks::white, {ImGuiCol_Text, ImGuiCol_SliderGrabActive});
  paint(inks::dim, {ImGuiCol_TextDisabled});
  paint(inks::panel, {ImGuiCol_WindowBg});
  paint(inks::night, {ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(inks::well, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator});
  paint(inks::raised, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                       ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  paint(inks::lit, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram,
                    ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive, ImGuiCol_TextSelectedBg});
}

void begin_panel(const char* id, const Area& area) {
  ImGui::SetNextWindowPos(im(area.corner));
  ImGui::SetNextWindowSize(im(area.size));
  ImGui::Begin(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
}

void text(std::string_view words, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(std::string{words}.c_str());
  ImGui::PopStyleColor();
}

void paragraph(std::string_view words, ImU32 colour) {
  ImGui::PushTextWrapPos();
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
  ImGui::Dummy({0, em(0.15)});
  const Bold bold;
  text(words);
}

void fact(std::string_view name, std::string_view value, ImU32 colour) {
  name_column(name);
  paragraph(value, colour);
}

void gauge(std::string_view name, double value, ImU32 colour) {
  name_column(name);
  const Area line = reserve({ImGui::GetContentRegionAvail().x, em()});
  const Area bar{line.corner + Vec2{em(2.8), em(0.25)}, {line.size.x - em(2.8), em(0.55)}};
  text_at(line.corner, fmt::format("{:.2f}", value), inks::white);
  fill(bar, inks::well, em(0.15));
  fill({bar.corner, {bar.size.x * std::clamp(value, 0.0, 1.0), bar.size.y}}, colour, em(0.15));
}

bool row(std::span<const Column> columns, const std::vector<std::string>& cells, ImU32 colour, bool picked) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const Area area = reserve({ImGui::GetContentRegionAvail().x, em(1.2)});
  ImGui::PopStyleVar();
  if (picked || ImGui::IsItemHovered()) fill(area, inks::well, em(0.2));
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const Vec2 place = area.corner + Vec2{em(columns[column].at), em(0.1)};
    (columns[column].ends_there ? text_before : text_at)(place, cells[column], colour);
  }
  return ImGui::IsItemClicked();
}

void tip(std::string_view words) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

float chip_width(std::string_view words) {
  return static_cast<float>(size_of(words).x) + 2 * ImGui::GetStyle().FramePadding.x;
}

bool chip(std::string_view words, bool on, ImU32 colour, float width) {
  const Area area{vec(ImGui::GetCursorScreenPos()), {width > 0 ? width : chip_width(words), ImGui::GetFrameHeight()}};
  // It is known by its place, so that its words may change under a press.
  const bool pressed =
      ImGui::InvisibleButton(fmt::format("{} {}", area.corner.x, area.corner.y).c_str(), im(area.size));
  const ImU32 off = ImGui::IsItemHovered() ? inks::raised : inks::well;
  fill(area, on ? colour : off, ImGui::GetStyle().FrameRounding);
  const ImU32 on_ink = colour == inks::lit ? inks::white : inks::night;
  const ImU32 off_ink = colour == inks::lit ? inks::faded(inks::white, 0.85) : colour;
  centred_text(*ImGui::GetWindowDrawList(), area.centre(), words, on ? on_ink : off_ink);
  return pressed;
}

void flow(float width, float gap) {
  ImGui::SameLine(0, gap);
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

Area reserve(Vec2 size) {
  const Area area{vec(ImGui::GetCursorScreenPos()), size};
  ImGui::Dummy(im(size));
  return area;
}

void fill(const Area& area, ImU32 colour, float rounding) {
  if (area.size.x > 0)
    ImGui::GetWindowDrawList()->AddRectFilled(im(area.corner), im(area.far_corner()), colour, rounding);
}

void centred_text(ImDrawList& list, Vec2 centre, std::string_view words, ImU32 colour) {
  write(list, centre - size_of(words) / 2, words, colour);
}

void text_at(Vec2 corner, std::string_view words, ImU32 colour) {
  write(*ImGui::GetWindowDrawList(), corner, words, colour);
}

void text_before(Vec2 top_right, std::string_view words, ImU32 colour) {
  text_at(top_right - Vec2{size_of(words).x, 0}, words, colour);
}

}  // namespace toepoke::overlay::ui
