#include "view/hud/goal_card.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "view/badges.hpp"
#include "view/names.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr Tick card_due = 20;
constexpr int portrait_zoom = 3;
constexpr int portrait_size = 20 * portrait_zoom;
constexpr int card_height = 40;
constexpr int padding = 8;
constexpr int badge_room = 23;
constexpr int widest_words = 360;

// Head and shoulders.
void draw_portrait(sf::RenderTarget& canvas, const GoalCardArt& art, SeenPlayer sitter, bool happy, Box frame) {
  constexpr int shoulders = 7;  // px above the feet
  sitter.facing = {0, -1};
  sitter.clip = art.sheet.one_for(happy ? ClipUse::Stand : ClipUse::Dejected, 0);
  const sf::FloatRect area{frame};
  const sf::Vector2f size{area.width / portrait_zoom, area.height / portrait_zoom};
  sf::View window{{-size.x / 2, -shoulders - size.y, size.x, size.y}};
  window.setViewport(
      {area.left / screen_width, area.top / screen_height, area.width / screen_width, area.height / screen_height});
  canvas.setView(window);
  art.figures.draw(canvas, std::array{Figure{&sitter}});
  canvas.setView(canvas.getDefaultView());
}

}  // namespace

std::string facts_of_the_goal(const Snapshot& now, const BySide<Team>& teams) {
  const Goal& goal = *now.last_goal;
  std::vector<std::string> facts;
  if (goal.own) facts.emplace_back("Own goal");
  if (const auto& strike = now.strike) {
    facts.push_back(fmt::format("{:.0f} m", strike->distance));
    facts.push_back(speed_in_words(strike->speed));
    if (strike->assist) facts.push_back("Assist: " + teams[goal.side].squad.at(*strike->assist).name);
  }
  if (goal.worth > 1) facts.emplace_back("Counts double");
  return fmt::to_string(fmt::join(facts, "  ·  "));
}

void draw_goal_card(sf::RenderTarget& canvas, Batch& batch, const GoalCardArt& art, const Snapshot& now, int bottom) {
  if (now.phase != Phase::Goal || !now.last_goal || now.phase_age < card_due) return;
  const Goal& goal = *now.last_goal;
  const Font& font = art.setting.art.font;
  const Team& team = art.setting.teams[goal.by ? goal.by->side : goal.side];
  const std::string name =
      font.fitted(goal.by ? number_and_name(team.squad.at(goal.by->slot)) : team.name, widest_words / 2);
  const std::string facts = font.fitted(facts_of_the_goal(now, art.setting.teams), widest_words);
  const std::string person = now.scorers_seat ? now.person_in(*now.scorers_seat).title() : "";

  const int portrait_room = goal.by ? portrait_size + 2 : 0;
  const int words_room = std::max(2 * font.width(name), font.width(facts)) + 2 * padding;
  const int person_room = person.empty() ? 0 : badge_room + font.width(person) + padding;
  const int width = portrait_room + words_room + person_room;
  const Box card{(screen_width - width) / 2, bottom - 4 - card_height, width, card_height};
  draw_raised_plate(batch, card, {team.kit.shirt.mid, colours::panel.dark, colours::panel.light});

  const Pixel words{card.left + portrait_room + padding, card.top + (facts.empty() ? 13 : 7)};
  font.draw(batch, name, words, {.colour = colours::gold.light, .lower = colours::gold.mid, .scale = 2});
  font.draw(batch, facts, words + Pixel{0, 19}, {.lower = colours::steel.mid});
  if (now.scorers_seat) {
    const Pixel badge{right_of(card) - person_room, card.top + card_height / 2};
    draw_badge(batch, font, now.person_in(*now.scorers_seat), badge + Pixel{badge_room / 2 - 2, 0});
    font.draw(batch, person, badge + Pixel{badge_room, -Font::height / 2});
  }
  if (!goal.by) return;

  const Box frame{card.left + 1, bottom_of(card) - 1 - portrait_size, portrait_size, portrait_size};
  draw_plate(batch, grown(frame, 1), colours::steel.light);
  batch.fill(frame, colours::panel.light);
  batch.flush(canvas);
  const bool keeper = goal.scorer != nobody && now.players[goal.scorer].keeper;
  draw_portrait(canvas, art, {.side = goal.by->side, .slot = goal.by->slot, .keeper = keeper}, !goal.own, frame);
}

}  // namespace toepoke::view
