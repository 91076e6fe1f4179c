#include "ai/shape.hpp"

#include "core/scalar.hpp"

namespace toepoke {
namespace {

// Where the ball will next be played from.
Vec2 focus_of(const Match& match, const ShapeTuning& tuning) {
  if (match.referee.set_piece) return match.referee.set_piece->award.spot;
  const Outlook& outlook = match.outlook;
  const bool loose = outlook.first != nobody && !outlook.has_control(outlook.first);
  const Tick met_in = loose ? outlook.time_to_ball[outlook.first].sprinting : 0;
  return match.ball.in(loose ? met_in : tuning.look_ahead.ticks()).pos.xy();
}

}  // namespace

TeamShape::TeamShape(const Match& match, Side side, const ShapeTuning& tuning)
    : match_{match},
      side_{side},
      tuning_{tuning},
      focus_{focus_of(match, tuning) * match.attacks(side)},
      attack_{rectangle(tuning.attack_length, tuning.attack_width, tuning.attack_push)},
      defence_{rectangle(tuning.defence_length, tuning.defence_width, tuning.defence_push)} {}

TeamShape::Rectangle TeamShape::rectangle(double length_share, double width_share, double push) const {
  const Pitch& pitch = match_.pitch();
  const Vec2 half_size{pitch.length * length_share / 2, pitch.width * width_share / 2};
  const Vec2 freedom{at_least(pitch.length / 2 - tuning_.end_margin - half_size.x, 0),
                     at_least(pitch.width / 2 - tuning_.side_margin - half_size.y, 0)};
  return {{between(focus_.x * tuning_.follow_along + push * pitch.length, -freedom.x, freedom.x),
           between(focus_.y * tuning_.follow_across, -freedom.y, freedom.y)},
          half_size};
}

Vec2 TeamShape::spot_in(const Rectangle& rectangle, const Spot& spot) const {
  Vec2 place = rectangle.centre + Vec2{spot.place.x * rectangle.half_size.x, spot.place.y * rectangle.half_size.y};
  if (spot.role == Role::Midfielder) place.x += focus_.x * tuning_.midfield_travel;
  place.y = mix(place.y, focus_.y, tuning_.central_pull * (1 - std::abs(spot.place.y)));
  return place;
}

double TeamShape::attacking(Role role) const {
  const Tunable* drops = &tuning_.midfielder_drops;
  if (role == Role::Defender) drops = &tuning_.defender_drops;
  if (role == Role::Striker) drops = &tuning_.striker_drops;
  return smooth_ramp(match_.outlook.laggy_balance[side_], *drops - tuning_.drop_blend, *drops + tuning_.drop_blend);
}

Vec2 TeamShape::anchor(const Player& player) const {
  const Spot spot{player.role, player.place};
  Vec2 defending = spot_in(defence_, spot);
  defending = mix(defending, focus_, tuning_.near_pull * ramp(distance(defending, focus_), tuning_.near_range, 0));
  const Vec2 place = mix(defending, spot_in(attack_, spot), attacking(spot.role));
  return match_.pitch().kept_inside(place * match_.attacks(side_), tuning_.side_margin);
}

}  // namespace toepoke
