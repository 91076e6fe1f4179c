#include "view/hud/parts.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {

int draw_commentary(Painter& painter, const Font& font, std::string_view line, int bottom, bool large) {
  constexpr int margin = 4;
  constexpr int row_height = Font::height + 3;
  const int scale = large ? 2 : 1;
  const int room = (screen_width - 8 * margin) / scale;
  std::vector<std::string> rows;
  int widest = 0;
  while (!line.empty()) {
    const std::string_view row = font.first_line(line, room);
    widest = std::max(widest, font.width(rows.emplace_back(font.fitted(row, room))));
    line.remove_prefix(std::min(row.size() + 1, line.size()));
  }
  if (rows.empty()) return bottom;

  const Pixel size{widest * scale + 4 * margin, static_cast<int>(rows.size()) * row_height * scale + margin + 1};
  const Box plate{(screen_width - size.x) / 2, bottom - margin - size.y, size.x, size.y};
  draw_plate(painter, plate, colours::steel.light);
  for (int top = plate.top + margin; const std::string& row : rows) {
    font.draw(painter, row, {screen_width / 2, top},
              {.colour = colours::panel.dark, .align = Align::Centre, .scale = scale});
    top += row_height * scale;
  }
  return plate.top;
}

int draw_commentary(Painter& painter, const Font& font, const Snapshot& now, const ViewOptions& options) {
  // It keeps its place when a prompt to skip comes up under it.
  return draw_commentary(painter, font, now.commentary, screen_height - std::max(options.footer, footer_height),
                         options.large);
}

}  // namespace toepoke::view
