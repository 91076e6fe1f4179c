#include "view/cards.hpp"

#include <span>

#include <fmt/core.h>

#include "view/paint/batch.hpp"
#include "view/paint/font.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke {
namespace {

constexpr int middle = screen_width / 2;
constexpr int padding = 8;
constexpr int widest_content = screen_width - 4 * padding;
constexpr int line_height = 12;
constexpr int title_height = 26;
constexpr int gutter = 14;  // between columns, and between prompts

constexpr int cap_padding = 3;
constexpr int cap_gap = 3;
constexpr int action_gap = 5;

constexpr TextStyle heading{.colour = colours::gold.light, .lower = colours::gold.mid};
constexpr TextStyle quiet{.colour = colours::steel.dark, .align = Align::Centre};

template <class Items>
int lines_in(const Items& items) {
  return static_cast<int>(items.size());
}

// The layout's measures and strokes. A line's `at` is the top left of its letters.
class Pen {
 public:
  explicit Pen(const Font& font) : font_{font} {}

  Batch& batch() { return batch_; }

  [[nodiscard]] int width(std::string_view text) const { return font_.width(text); }

  [[nodiscard]] int width(const KeyCaps& keys) const {
    int total = 0;
    for (const std::string& key : keys) total += width(key) + 2 * cap_padding + cap_gap;
    return std::max(total - cap_gap, 0);
  }

  [[nodiscard]] int width(const Prompt& prompt) const { return width(prompt.keys) + action_gap + width(prompt.action); }

  // Of the widest entry in one column of a table.
  template <class Row, class Entry>
  [[nodiscard]] int width(const std::vector<Row>& rows, Entry Row::* column) const {
    int widest = 0;
    for (const Row& row : rows) widest = std::max(widest, width(row.*column));
    return widest;
  }

  void write(std::string_view text, Pixel at, int room, const TextStyle& style = {}) {
    font_.draw(batch_, font_.fitted(text, room / style.scale), at, style);
  }

  void write(const KeyCaps& keys, Pixel at) {
    for (const std::string& key : keys) {
      const Box cap{at.x, at.y - 1, width(key) + 2 * cap_padding, Font::height + 3};
      draw_raised_plate(batch_, cap, {colours::concrete.light, colours::steel.light, colours::white});
      font_.draw(batch_, key, at + Pixel{cap_padding, 0}, {.colour = colours::panel.dark});
      at.x += cap.width + cap_gap;
    }
  }

  // As many as fit in `room`, side by side in the middle of the screen.
  void write(std::span<const Prompt> prompts, int top, int room) {
    int total = -gutter;
    std::size_t count = 0;
    while (count < prompts.size() && total + gutter + width(prompts[count]) <= room) {
      total += gutter + width(prompts[count++]);
    }
    int x = middle - total / 2;
    for (const Prompt& prompt : prompts.first(count)) {
      write(prompt.keys, {x, top});
      write(prompt.action, {x + width(prompt.keys) + action_gap, top}, room);
      x += width(prompt) + gutter;
    }
  }

  void panel(Box area) {
    draw_plate(batch_, grown(area, -1), {colours::panel.dark, 236});
    draw_border(batch_, grown(area, -1), 1, colours::panel.light);
  }

  // Every other line of a table is lighter, to lead the eye across.
  void shade_line(Box area, int line, int top) {
    if (line % 2 == 0) batch_.fill({area.left + 2, top - 2, area.width - 4, line_height}, {colours::panel.mid, 150});
  }

  // Dims the screen and puts a titled panel in the middle, with room for `content` below the title.
  Box dialog(std::string_view title, Pixel content) {
    const int inner_width = std::min(std::max(content.x, 2 * width(title)), widest_content);
    const Box area =
        centred({middle, screen_height / 2}, {inner_width + 2 * padding, title_height + content.y + 2 * padding});
    batch_.fill({0, 0, screen_width, screen_height}, {colours::ink, 110});
    panel(area);
    batch_.fill({area.left + 2, area.top + 2, area.width - 4, title_height - 2}, colours::panel.mid);
    batch_.fill({area.left + 2, area.top + title_height, area.width - 4, 1}, colours::ink);
    write(title, {middle, area.top + 7}, inner_width,
          {.colour = heading.colour, .lower = heading.lower, .align = Align::Centre, .scale = 2, .outline = true});
    return area;
  }

 private:
  const Font& font_;
  Batch batch_;
};

constexpr int result_width = 400;
constexpr int result_score_height = 34;
constexpr int most_scorer_lines = 5;

// `outwards` is -1 for the home side and 1 for the visitors.
void write_team_result(Pen& pen, const ResultCard::Column& team, int outwards, int top) {
  constexpr int goals_width = 44;
  constexpr int name_width = result_width / 2 - goals_width - 5;
  constexpr int height = 27;
  const int goals_x = middle + outwards * (goals_width / 2 + 2);
  const int name_x = middle + outwards * (result_width - name_width) / 2;

  draw_raised_plate(pen.batch(), {name_x - name_width / 2, top, name_width, height}, team.shirt);
  const int scale = 2 * pen.width(team.name) <= name_width - padding ? 2 : 1;
  pen.write(team.name, {name_x, top + (height - Font::height * scale) / 2}, name_width - padding,
            {.align = Align::Centre, .scale = scale, .outline = true});
  draw_raised_plate(pen.batch(), {goals_x - goals_width / 2, top, goals_width, height},
                    {colours::steel.dark, colours::steel.light, colours::white});
  pen.write(std::to_string(team.goals), {goals_x, top + 3}, goals_width,
            {.colour = colours::panel.dark, .align = Align::Centre, .scale = 3});

  const int scorers = lines_in(team.scorers);
  for (int line = 0; line < std::min(scorers, most_scorer_lines); ++line) {
    const bool overflows = line + 1 == most_scorer_lines && scorers > most_scorer_lines;
    pen.write(overflows ? fmt::format("+{} MORE", scorers - line) : team.scorers[line],
              {name_x, top + result_score_height + line * line_height}, name_width,
              {.colour = colours::gold.light, .align = Align::Centre});
  }
}

}  // namespace

sf::IntRect draw_controls_card(sf::RenderTarget& canvas, const Font& font, const ControlsCard& card) {
  using Row = ControlsCard::Row;
  const Row headings{.with_ball = "WITH THE BALL", .without_ball = "WITHOUT IT"};
  Pen pen{font};

  int with_width = pen.width(headings.with_ball);
  for (const Row& row : card.rows) {
    if (!row.without_ball.empty()) with_width = std::max(with_width, pen.width(row.with_ball));
  }
  const int keys_width = pen.width(card.rows, &Row::keys);
  const int without_width = std::max(pen.width(card.rows, &Row::without_ball), pen.width(headings.without_ball));
  const int text_width = std::max(with_width + gutter + without_width, pen.width(card.rows, &Row::with_ball));
  const int width = std::min(std::max(keys_width + gutter + text_width, pen.width(card.footer)), widest_content);
  const int height = (lines_in(card.rows) + (card.footer.empty() ? 1 : 2)) * line_height + padding;
  const Box area{middle - width / 2 - padding, screen_height - height - 2, width + 2 * padding, height};
  pen.panel(area);

  const int with_x = area.left + padding + keys_width + gutter;
  const int right = right_of(area) - padding;
  const int without_x = std::min(with_x + with_width + gutter, std::max(right - without_width, (with_x + right) / 2));
  int top = area.top + 6;
  const auto write_row = [&](const Row& row, const TextStyle& style) {
    pen.write(row.keys, {with_x - gutter - pen.width(row.keys), top});
    pen.write(row.with_ball, {with_x, top}, (row.without_ball.empty() ? right : without_x - gutter) - with_x, style);
    pen.write(row.without_ball, {without_x, top}, right - without_x, style);
    top += line_height;
  };
  write_row(headings, heading);
  for (int line = 0; line < lines_in(card.rows); ++line) {
    pen.shade_line(area, line, top);
    write_row(card.rows[line], {});
  }
  pen.write(card.footer, {middle, top + 1}, width, quiet);
  pen.batch().flush(canvas);
  return area;
}

sf::IntRect draw_hint_strip(sf::RenderTarget& canvas, const Font& font, const std::vector<Prompt>& hints) {
  constexpr int height = line_height + 2;
  const Box area{0, screen_height - height, screen_width, height};
  Pen pen{font};
  pen.batch().fill(area, {colours::ink, 190});
  pen.write(hints, area.top + 3, screen_width - padding);
  pen.batch().flush(canvas);
  return area;
}

sf::IntRect draw_menu_card(sf::RenderTarget& canvas, const Font& font, const MenuCard& card) {
  constexpr int row_height = line_height + 4;
  Pen pen{font};
  const int keys_width = pen.width(card.rows, &Prompt::keys);
  const int table_width = std::min(keys_width + padding + pen.width(card.rows, &Prompt::action), widest_content);
  const Box area = pen.dialog(card.title, {table_width + 2 * gutter, lines_in(card.rows) * row_height - 4});

  Pixel action{middle - table_width / 2 + keys_width + padding, area.top + title_height + padding + 2};
  for (const Prompt& row : card.rows) {
    pen.write(row.keys, action - Pixel{padding + pen.width(row.keys), 0});
    pen.write(row.action, action, table_width - keys_width - padding);
    action.y += row_height;
  }
  pen.batch().flush(canvas);
  return area;
}

sf::IntRect draw_result_card(sf::RenderTarget& canvas, const Font& font, const ResultCard& card) {
  constexpr int cell_width = result_width / 3;
  const int scorer_lines =
      std::min(std::max(lines_in(card.teams.home.scorers), lines_in(card.teams.away.scorers)), most_scorer_lines);
  const int teams_height = result_score_height + scorer_lines * line_height + 4;
  const int statistics_height = lines_in(card.statistics) * line_height + padding;
  Pen pen{font};
  const Box area = pen.dialog(card.title, {result_width, teams_height + statistics_height + Font::height + 2});

  const int top = area.top + title_height + padding;
  write_team_result(pen, card.teams.home, -1, top);
  write_team_result(pen, card.teams.away, 1, top);
  for (int line = 0; line < lines_in(card.statistics); ++line) {
    const ResultCard::Statistic& statistic = card.statistics[line];
    const int y = top + teams_height + line * line_height;
    pen.shade_line(area, line, y);
    pen.write(statistic.home, {middle - cell_width + padding, y}, cell_width - 2 * padding, {.align = Align::Centre});
    pen.write(statistic.label, {middle, y}, cell_width, quiet);
    pen.write(statistic.away, {middle + cell_width - padding, y}, cell_width - 2 * padding, {.align = Align::Centre});
  }
  pen.write(card.prompts, top + teams_height + statistics_height, result_width);
  pen.batch().flush(canvas);
  return area;
}

}  // namespace toepoke
