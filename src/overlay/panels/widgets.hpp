// The overlay's own few widgets. Their words are only ever text: never a format string, and never an ImGui label.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "overlay/inks.hpp"
#include "overlay/layout.hpp"

namespace toepoke::overlay::ui {

inline ImVec2 im(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
inline Vec2 vec(ImVec2 v) { return {v.x, v.y}; }

// That many times the height of the text, in whole pixels.
inline float em(double count = 1) { return static_cast<float>(std::round(ImGui::GetFontSize() * count)); }

void set_style(double em);

// A window that fills the area, until ImGui::End.
void begin_panel(const char* id, const Area& area);

void text(std::string_view words, ImU32 colour = inks::white);
void paragraph(std::string_view words, ImU32 colour = inks::quiet);
void heading(std::string_view words);
// A name and its value, in two columns.
void fact(std::string_view name, std::string_view value, ImU32 colour = inks::white);
// The same, with a bar from 0 to 1.
void gauge(std::string_view name, double value, ImU32 colour = inks::lit);

struct Column {
  double at = 0;  // em
  bool ends_there = false;
};
// A line of a table. True if it has been clicked.
bool row(std::span<const Column> columns, const std::vector<std::string>& cells, ImU32 colour, bool picked = false);

// For the item before.
void tip(std::string_view words);

// A button that is lit while it is on. With no width, it fits its words.
bool chip(std::string_view words, bool on = false, ImU32 colour = inks::lit, float width = 0);
float chip_width(std::string_view words);

// Stays on this line if there is room for that much more.
void flow(float width, float gap = -1);

// Takes up the space, and gives where that is.
Area reserve(Vec2 size);
void fill(const Area& area, ImU32 colour, float rounding = 0);
void centred_text(ImDrawList& list, Vec2 centre, std::string_view words, ImU32 colour);
void text_at(Vec2 corner, std::string_view words, ImU32 colour);
void text_before(Vec2 top_right, std::string_view words, ImU32 colour);

}  // namespace toepoke::overlay::ui
