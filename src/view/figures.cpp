#include "view/figures.hpp"

#include <cmath>

#include <SFML/Graphics/RenderTarget.hpp>

#include "core/trig.hpp"
#include "files/locations.hpp"
#include "view/figure_batch.hpp"
#include "view/projection.hpp"
#include "view/wardrobe.hpp"

namespace toepoke::view {
namespace {

constexpr double drawn_ball_radius = 3;     // pixels
constexpr double furthest_nudge = 4;        // any more, and he is seen to leave his shadow
constexpr double furthest_dive_nudge = 12;  // which a diver has done already; and drawn aslant, he has further to go

assets::FigureView nearest_facing(Vec2 facing) {
  const long steps = std::lround(angle_of(facing) / (2 * pi) * assets::facing_count);
  return static_cast<assets::FigureView>((steps + assets::facing_count) % assets::facing_count);
}

// A diving keeper leans out of his goal, towards the play.
assets::FigureView view_of(const SeenPlayer& player, bool can_lean) {
  const assets::FigureView facing = nearest_facing(player.facing);
  if (!can_lean || player.pos.x >= 0) return facing;
  if (facing == assets::FigureView::North) return assets::FigureView::NorthLeaningEast;
  return facing == assets::FigureView::South ? assets::FigureView::SouthLeaningEast : facing;
}

}  // namespace

Figures::Figures(const Sheet& sheet, const BySide<Team>& teams, std::span<const Costume> extras) {
  const std::filesystem::path sprites = files::game_root() / "sprites";
  layout_ = assets::read_sprite_layout(files::Yaml::load(assets::sprite_layout_path(sprites)), sheet);
  wardrobe_ = std::make_shared<const Wardrobe>(layout_, teams, extras);
  batch_ = std::make_shared<FigureBatch>();
}

const assets::SpriteCell& Figures::cell_of(const SeenPlayer& player, int frame) const {
  const assets::SpriteLayout::Views& views = layout_.clips.at(player.clip).at(frame);
  return views.at(static_cast<std::size_t>(view_of(player, views.size() == assets::leaning_view_count)));
}

// The simulation's touch point turns with his true heading, while the picture is one of eight, and cheats.
sf::Vector2f Figures::nudge(const SeenPlayer& player) const {
  if (!player.contact) return {};
  const std::optional<assets::Pixels>& touch = cell_of(player, player.contact->frame).touch;
  if (!touch) return {};

  const Vec2 drawn{static_cast<double>(touch->x), static_cast<double>(touch->y)};
  const Vec2 wanted = drawn + unit(projected(player.facing)) * drawn_ball_radius;
  const bool aslant = layout_.clips.at(player.clip).front().size() == assets::leaning_view_count;
  const Vec2 move = limited(projected(player.contact->ball) - wanted, aslant ? furthest_dive_nudge : furthest_nudge) *
                    player.contact->weight;
  return {static_cast<float>(std::round(move.x)), static_cast<float>(std::round(move.y))};
}

void Figures::draw(sf::RenderTarget& target, std::span<const Figure> back_to_front) const {
  for (const auto& [player, feet, extra, opacity] : back_to_front) {
    const Outfit& outfit = extra ? wardrobe_->extra(*extra) : wardrobe_->outfit_of(*player);
    const FigurePicture picture = put_together(outfit.sheets.layers_of(cell_of(*player, player->frame), layout_));
    batch_->add(target, picture, outfit.palette, feet + nudge(*player), opacity);
  }
  batch_->flush(target);
}

void Figures::draw_enlarged(sf::RenderTarget& target, std::span<const Figure> back_to_front, int zoom) const {
  target.setView(sf::View{{{0, 0}, sf::Vector2f{sf::Vector2i{screen_width / zoom, screen_height / zoom}}}});
  draw(target, back_to_front);
  target.setView(target.getDefaultView());
}

sf::IntRect Figures::bounds(const SeenPlayer& player) const {
  const assets::SpriteCell& cell = cell_of(player, player.frame);
  const assets::Pixels head_at = cell.head_at(wardrobe_->outfit_of(player).build);
  const assets::Area area =
      cell.body.from_anchor().joined_with(layout_.heads.at(cell.head).from_anchor().moved_by(head_at));
  return {area.begin.x, area.begin.y, area.size().x, area.size().y};
}

sf::Vector2i Figures::shadow_size(const SeenPlayer& player) const {
  const assets::Pixels size = cell_of(player, player.frame).shadow;
  return {size.x, size.y};
}

std::optional<sf::Vector2i> Figures::touch_point(const SeenPlayer& player) const {
  const std::optional<assets::Pixels>& touch = cell_of(player, player.frame).touch;
  return touch ? std::optional{sf::Vector2i{touch->x, touch->y}} : std::nullopt;
}

}  // namespace toepoke::view
