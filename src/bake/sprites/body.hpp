// A skeleton with flesh and kit on it, squashed and stood on the grass. Everything here is in pixels forward, left and
// up from the place where the game has the player. The head is only a point: see head.hpp.
#pragma once

#include <cstdint>
#include <vector>

#include "assets/sprite_layout_file.hpp"
#include "bake/sprites/posed_clip.hpp"
#include "bake/sprites/skeleton.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke::bake {

constexpr double pixels_per_metre = 12;

// Where one of these passes in front of another, the picture needs an edge.
enum class Part : std::uint8_t { None, Head, Torso, RightLeg, LeftLeg, RightArm, LeftArm };

struct Blob {
  Ellipsoid solid;
  view::Material material = view::Material::None;
  Part part = Part::None;
};

class Body {
 public:
  explicit Body(const Pose& pose, const Physique& physique = {});

  // Stretches, ducks or hops until that part is where `model` has it, or a share of the way there. The simulation knows
  // one set of touch points, and this is how every build meets the ball at them.
  void reach_like(const Body& model, Contact contact, Foot foot, double share);

  [[nodiscard]] std::vector<Blob> blobs(assets::Dress dress) const;

  [[nodiscard]] Vec3 hips() const { return stance_.move; }
  [[nodiscard]] Vec3 neck() const { return stance_(bones_.neck); }
  [[nodiscard]] Vec3 head() const { return stance_(bones_.head); }

  // The same in either dress. `Either` foot is the right.
  [[nodiscard]] Vec3 point_of(Contact contact, Foot foot) const;

 private:
  void move_trunk(Vec3 by);

  Physique physique_;
  double lift_;
  Skeleton bones_;
  Transform stance_;
};

}  // namespace toepoke::bake
