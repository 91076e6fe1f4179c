#include "view/hud/substitution_board.hpp"

#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr Tick each_lasts = 150;
constexpr int width = 140;
constexpr int row_height = 17;
constexpr int number_width = 29;
constexpr Ramp lit_green{rgb(0x1c7c3c), rgb(0x44d454), rgb(0xa8f880)};

void draw_row(Painter& painter, const Font& font, const Footballer& player, std::string_view arrow, const Ramp& lamps,
              Pixel top_left) {
  painter.fill({top_left, {number_width, row_height - 1}}, colours::ink);
  font.draw(painter, std::to_string(player.number), top_left + Pixel{number_width / 2, 1},
            {.colour = lamps.light, .lower = lamps.mid, .align = Align::Centre, .scale = 2});
  const Pixel words = top_left + Pixel{number_width + 3, 5};
  const int arrow_room = font.width(arrow) + 3;
  font.draw(painter, arrow, words, {.colour = lamps.light});
  font.draw(painter, font.fitted(player.name, width - number_width - arrow_room - 8), words + Pixel{arrow_room, 0});
}

}  // namespace

void SubstitutionBoard::watch(const Snapshot& now) {
  if (now.tick == last_seen_) return;  // a command between ticks has it shown again
  if (now.tick != last_seen_ + 1) *this = {};
  last_seen_ = now.tick;
  if (shown_at(now) && ++held_up_for_ == each_lasts) {
    waiting_.pop_front();
    held_up_for_ = 0;
  }
  for (const Event& event : now.events) {
    if (const auto* const change = std::get_if<Substitution>(&event)) waiting_.push_back(*change);
  }
}

std::optional<Substitution> SubstitutionBoard::shown_at(const Snapshot& now) const {
  const bool under_way = now.phase == Phase::Play || now.phase == Phase::Restart;
  if (!under_way || waiting_.empty() || now.tick != last_seen_) return std::nullopt;
  return waiting_.front();
}

// Under the radar.
Box SubstitutionBoard::area() { return {screen_width - 6 - width, 52, width, 2 * row_height + 5}; }

void SubstitutionBoard::draw(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now) const {
  const std::optional<Substitution> change = shown_at(now);
  if (!change) return;
  const Team& team = teams[change->on.side];
  const Box board = area();
  draw_plate(painter, board, colours::panel.dark);
  painter.fill({board.left, bottom_of(board) - 2, board.width, 2}, team.kit.shirt.mid);
  const Pixel first{board.left + 2, board.top + 2};
  draw_row(painter, font, team.squad.at(change->off.slot), "↓", colours::red, first);
  draw_row(painter, font, team.squad.at(change->on.slot), "↑", lit_green, first + Pixel{0, row_height});
}

}  // namespace toepoke::view
