#include "bake/sprites/portrait.hpp"

#include <algorithm>
#include <cmath>

#include "bake/sprites/details.hpp"
#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

constexpr Vec2 standing_shadow{15, 6};
constexpr Vec2 lying_shadow_extra{9, 3};  // when he lies along the screen, and up it
constexpr double shadow_loss = 0.03;      // of its size, for each pixel of lift
constexpr double starts_to_lie = 25;      // degrees of pitch
constexpr double lies_flat = 65;

constexpr int deepest = 12;  // pixels from the middle of the head within which nearness matters

// Above 0, which is for what anything may cover.
std::uint8_t nearness_byte(double from_head) {
  return static_cast<std::uint8_t>(std::lround(between(from_head, -deepest, deepest)) + deepest + 1);
}

template <class Nearness>
view::LayerSheet layer_of(const Picture& picture, const Nearness& nearness) {
  Area used;
  picture.area().for_each([&](assets::Pixels at) {
    if (picture[at].material != view::Material::None) used = used.joined_with(area_of(at));
  });
  view::LayerSheet layer{used};
  used.for_each([&](assets::Pixels at) {
    if (picture[at].material != view::Material::None) layer[at] = {picture[at].byte(), nearness(at)};
  });
  return layer;
}

view::Layer whole_of(const view::LayerSheet& sheet) { return {&sheet, sheet.area(), {}}; }

}  // namespace

Grid<Surface> surfaces_of(const Head& head, HeadTurn turn) {
  const Transform view = head_view(turn);
  Area area;
  for (const Lobe& lobe : head.lobes) area = area.joined_with(area_under(view(lobe.solid)));
  Raster raster{area.grown_by(1)};
  raster.draw(head, view);
  return shaved(raster.resolve(), head.spiky);
}

view::LayerSheet draw_body(const Subject& subject, const Shot& shot, assets::Dress dress, const Grid<Surface>& skull) {
  const std::vector<Blob> blobs = shot.body.blobs(dress);
  const std::vector<assets::Pixels> smear = smear_of(subject, shot);
  Area area;
  for (const Blob& blob : blobs) area = area.joined_with(area_under(shot.body_view(blob.solid)));
  for (const assets::Pixels at : smear) area = area.joined_with(area_of(at));

  Raster raster{area.grown_by(1)};
  for (const Blob& blob : blobs) raster.draw(blob, shot.body_view);
  const Grid<Surface> surfaces = shaved(raster.resolve(), false);

  Picture picture = shaded(surfaces);
  paint_shirt(picture, surfaces, skull, shot);
  for (const assets::Pixels at : smear) {
    if (picture[at].material == view::Material::None) picture[at] = {view::Material::White};
  }
  return layer_of(picture, [&](assets::Pixels at) {
    const bool by_the_head = distance(middle_of(at), shot.head.xy()) < deepest;
    return surfaces[at].solid() && by_the_head ? nearness_byte(surfaces[at].nearness - shot.head.z) : std::uint8_t{0};
  });
}

view::LayerSheet draw_head(const Head& head, HeadTurn turn) {
  const Grid<Surface> surfaces = surfaces_of(head, turn);
  Picture picture = shaded(surfaces);
  paint_strands(picture, head, turn);
  return layer_of(picture, [&](assets::Pixels at) {
    if (surfaces[at].solid()) return nearness_byte(surfaces[at].nearness);
    // The outline lies back, so that it crosses only the limbs that are well behind the head.
    float edge = Surface{}.nearness;
    for (const assets::Pixels beside : neighbours_of(at)) edge = std::max(edge, surfaces.get(beside).nearness);
    return nearness_byte(edge - ink_gap);
  });
}

view::LayerSheet draw_stamp(const Face& face, Gender gender, HeadTurn turn) {
  return layer_of(stamp_of(face, gender, turn), [](assets::Pixels) { return nearness_byte(deepest); });
}

view::FigurePicture draw_portrait(const Subject& subject, assets::FigureView view, assets::Dress dress,
                                  const Head& bare, Features features, const Source& source) {
  const Shot shot = frame_up(subject, view, source.physiques.at(static_cast<std::size_t>(features.build)));
  const view::LayerSheet body = draw_body(subject, shot, dress, surfaces_of(source.heads.skull, shot.turn));
  const view::LayerSheet head = draw_head(source.heads.wearing(bare, features.headwear), shot.turn);
  const view::LayerSheet face = draw_stamp(source.faces.at(subject.pose.face), features.gender, shot.turn);
  const view::LayerSheet glasses =
      draw_stamp(source.glasses.at(static_cast<std::size_t>(features.glasses)), features.gender, shot.turn);
  return view::put_together(
      {whole_of(body), nearest_corner(shot.head.xy()), whole_of(head), whole_of(face), whole_of(glasses)});
}

std::optional<assets::Pixels> drawn_touch(const PosedClip& clip, const PosedFrame& frame, assets::FigureView view) {
  if (frame.touch == TouchRole::None) return std::nullopt;
  const Shot shot = frame_up(subject_of(clip, frame), view);
  return nearest_corner(shot.body_view(shot.body.point_of(*clip.contact, clip.foot)).xy());
}

assets::Pixels shadow_size(const Subject& subject, assets::FigureView view) {
  const Vec2 heading = frame_up(subject, view).heading;
  const Vec2 extra{lying_shadow_extra.x * std::abs(heading.x), lying_shadow_extra.y * std::abs(heading.y)};
  const Vec2 size = standing_shadow + extra * ramp(std::abs(subject.pose.pitch), starts_to_lie, lies_flat);
  return nearest_corner(size * (1 - subject.pose.lift * shadow_loss));
}

}  // namespace toepoke::bake
