#include "bake/sprites/portrait.hpp"

#include "bake/sprites/details.hpp"
#include "bake/sprites/raster.hpp"
#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

constexpr Vec2 standing_shadow{15, 6};
constexpr Vec2 lying_shadow_extra{9, 3};  // when he lies along the screen, and up it
constexpr double shadow_loss = 0.03;      // of its size, for each pixel of lift
constexpr double starts_to_lie = 25;      // degrees of pitch
constexpr double lies_flat = 65;

Picture trimmed(const Picture& picture) {
  Area used;
  picture.area().for_each([&](assets::Pixels at) {
    if (picture[at].material != view::Material::None) used = used.joined_with(area_of(at));
  });
  Picture result{used};
  used.for_each([&](assets::Pixels at) { result[at] = picture[at]; });
  return result;
}

}  // namespace

std::vector<Picture> draw_portraits(const Subject& subject, assets::FigureView view, assets::Build build,
                                    std::span<const Head> heads, std::span<const Face> faces) {
  const Shot shot = frame_up(subject, view);
  const std::vector<Blob> blobs = shot.body.blobs(build);
  const std::vector<assets::Pixels> smear = smear_of(subject, shot);

  Area area;
  for (const Blob& blob : blobs) area = area.joined_with(area_under(shot.body_view(blob.solid)));
  for (const assets::Pixels at : smear) area = area.joined_with(area_of(at));
  for (const Head& head : heads) {
    for (const Lobe& lobe : head.lobes) area = area.joined_with(area_under(shot.head_view(lobe.solid)));
  }

  Raster headless{area.grown_by(1)};
  for (const Blob& blob : blobs) headless.draw(blob, shot.body_view);

  std::vector<Picture> pictures;
  for (const Head& head : heads) {
    Raster raster = headless;
    raster.draw(head, shot.head_view);
    const Grid<Surface> surfaces = shaved(raster.resolve(), head.spiky);

    Picture picture = shaded(surfaces);
    paint_shirt(picture, surfaces, shot);
    paint_strands(picture, head, shot);
    stamp_face(picture, surfaces, faces[subject.pose.face], shot, subject.pose.nod);
    for (const assets::Pixels at : smear) {
      if (picture[at].material == view::Material::None) picture[at] = {view::Material::White};
    }
    pictures.push_back(trimmed(picture));
  }
  return pictures;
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
