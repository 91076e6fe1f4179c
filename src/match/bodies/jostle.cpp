#include "match/bodies/jostle.hpp"

#include <bitset>
#include <utility>

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/bodies/neighbours.hpp"

namespace toepoke {
namespace {

constexpr int velocity_iterations = 4;
constexpr int position_iterations = 3;
constexpr int corner_segments = 6;
constexpr uint16 wall_category = 1;  // Box2D's default
constexpr uint16 player_category = 2;

b2Vec2 to_box2d(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
Vec2 from_box2d(b2Vec2 v) { return {v.x, v.y}; }

// How far from where he stands he might touch something in this tick.
double personal_space(const Match& match, const Player& player) {
  const MovementTuning& tuning = match.tuning(player).movement;
  return tuning.body_radius + tuning.top_speed * tick_seconds;
}

inline bool near_a_wall(const Match& match, const Player& player) {
  const Pitch& pitch = match.pitch();
  const double space = personal_space(match, player);
  if (pitch.well_inside(player.pos, space)) return false;
  const bool by_a_net =
      std::abs(player.pos.x) > pitch.length / 2 - space && std::abs(player.pos.y) < pitch.goal_width / 2 + space;
  return by_a_net || pitch.kept_in_the_ground(player.pos, space) != player.pos;
}

// Nobody stands in the way of a man who has been sent off, or of one who is fetching a dead ball.
bool is_let_through(const Match& match, const Player& player) {
  const auto& set_piece = match.referee.set_piece;
  return player.sent_off || (set_piece && !set_piece->ready() && &player == &match.players[set_piece->taker]);
}

struct Edge {
  Vec2 from;
  Vec2 to;
};

// What stops a player in the top right quarter: the net, and then the walls or the boards.
FixedVector<Edge, corner_segments + 4> quarter_edges(const Pitch& pitch) {
  FixedVector<Edge, corner_segments + 4> edges;
  Vec2 pen{pitch.length / 2 + pitch.goal_depth, -pitch.goal_width / 2};
  const auto draw_to = [&](Vec2 point) { edges.push_back({std::exchange(pen, point), point}); };
  draw_to({pen.x, pitch.goal_width / 2});
  draw_to({pitch.length / 2, pitch.goal_width / 2});

  const Vec2 corner{pitch.length / 2 + pitch.run_off, pitch.width / 2 + pitch.run_off};
  if (!pitch.walls) pen = {corner.x, -corner.y};
  const Vec2 corner_centre = corner - Vec2{pitch.corner_radius, pitch.corner_radius};
  for (int point = 0; point <= corner_segments; ++point) {
    draw_to(corner_centre + direction_at(pi / 2 * point / corner_segments) * pitch.corner_radius);
  }
  draw_to({-corner_centre.x, corner.y});
  return edges;
}

void add_walls_near(b2World& world, const Match& match, const Player& player) {
  const b2BodyDef fixed;
  b2Body* const walls = world.CreateBody(&fixed);
  const auto in_his_quarter = [&](Vec2 v) { return Vec2{v.x * sign_of(player.pos.x), v.y * sign_of(player.pos.y)}; };
  for (const Edge& wall : quarter_edges(match.pitch())) {
    const Vec2 from = in_his_quarter(wall.from);
    const Vec2 to = in_his_quarter(wall.to);
    if (from == to || !within(closest_on_segment(from, to, player.pos), player.pos, personal_space(match, player)))
      continue;
    b2EdgeShape edge;
    edge.SetTwoSided(to_box2d(from), to_box2d(to));
    walls->CreateFixture(&edge, 0);
  }
}

b2Body* add_body(b2World& world, Vec2 pos, Vec2 vel, double radius, double density) {
  b2BodyDef definition;
  definition.type = density > 0 ? b2_dynamicBody : b2_staticBody;
  definition.position = to_box2d(pos);
  definition.linearVelocity = to_box2d(vel);
  definition.fixedRotation = true;  // an angle would bring in the C library's sine
  b2CircleShape circle;
  circle.m_radius = static_cast<float>(radius);
  b2FixtureDef fixture;
  fixture.shape = &circle;
  fixture.density = static_cast<float>(density);
  fixture.friction = 0;
  fixture.filter.categoryBits = player_category;
  b2Body* const body = world.CreateBody(&definition);
  body->CreateFixture(&fixture);
  return body;
}

void collide_only_with_walls(b2Body& body) {
  b2Filter filter;
  filter.maskBits = wall_category;
  body.GetFixtureList()->SetFilterData(filter);
}

void step(b2World& world) {
  world.SetContinuousPhysics(false);  // it counts in globals, which threads would race on
  world.Step(static_cast<float>(tick_seconds), velocity_iterations, position_iterations);
}

// Box2D fills a global table at its first contact. Have that happen once, before two threads can both try.
void make_first_contact() {
  [[maybe_unused]] static const int contacts = [] {
    b2World world{{0, 0}};
    add_body(world, {0, 0}, {}, 1, 1);
    add_body(world, {1, 0}, {}, 1, 1);
    step(world);
    return world.GetContactCount();
  }();
}

// Box2D pushes only bodies that already overlap as its step begins.
bool anyone_in_contact(const Match& match, const PerPlayer<PlayerIndex>& crowded) {
  constexpr double rounding = 0.001;  // m: more than Box2D's floats can be out by
  const auto radius_of = [&](const Player& player) { return match.tuning(player).movement.body_radius.value; };
  for (int one = 0; one < crowded.size(); ++one) {
    const Player& player = match.players[crowded[one]];
    if (near_a_wall(match, player)) return true;
    for (int another = 0; another < one; ++another) {
      const Player& rival = match.players[crowded[another]];
      if (within(player.pos, rival.pos, radius_of(player) + radius_of(rival) + rounding)) return true;
    }
  }
  return false;
}

bool is_a_dummy(const Player& player) { return player.still && !player.sent_off; }

// From where Box2D leaves his body: the shove that he got, and the velocity with which he really travels.
void follow_body(const Match& match, Player& player, Vec2& travel, b2Vec2 pos, b2Vec2 vel) {
  const double top_speed = match.tuning(player).movement.top_speed;
  player.vel = limited(player.vel + from_box2d(vel - to_box2d(travel)), top_speed);
  travel = limited(from_box2d(pos - to_box2d(player.pos)) / tick_seconds, top_speed);
}

void jostle(Match& match, const PerPlayer<PlayerIndex>& crowded, PerPlayer<Vec2>& travel) {
  make_first_contact();
  b2World world{{0, 0}};
  PerPlayer<b2Body*> bodies{match.players.size()};
  for (const PlayerIndex index : crowded) {
    const Player& player = match.players[index];
    const MovementTuning& tuning = match.tuning(player).movement;
    const double density = is_a_dummy(player) ? 0 : rated(1, player.ratings.strength, tuning.strength_spread);
    bodies[index] = add_body(world, player.pos, travel[index], tuning.body_radius, density);
    if (is_let_through(match, player)) collide_only_with_walls(*bodies[index]);
    if (near_a_wall(match, player)) add_walls_near(world, match, player);
  }
  step(world);

  for (const PlayerIndex index : crowded) {
    const b2Body& body = *bodies[index];
    follow_body(match, match.players[index], travel[index], body.GetPosition(), body.GetLinearVelocity());
  }
}

// What Box2D would do with bodies that touch nothing, to the last bit, without the cost of building a world.
void brush_past(Match& match, const PerPlayer<PlayerIndex>& crowded, PerPlayer<Vec2>& travel) {
  for (const PlayerIndex index : crowded) {
    Player& player = match.players[index];
    const b2Vec2 vel = to_box2d(travel[index]);
    const float seconds = is_a_dummy(player) ? 0 : static_cast<float>(tick_seconds);
    follow_body(match, player, travel[index], to_box2d(player.pos) + seconds * vel, vel);
  }
}

}  // namespace

PerPlayer<PlayerIndex> crowded_players(const Match& match) {
  Neighbours earlier;
  double widest = 0;
  std::bitset<2UL * max_team_size> close;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    const double space = personal_space(match, player);
    if (near_a_wall(match, player)) close[index] = true;
    earlier.for_each_near(player.pos, space + widest, [&](PlayerIndex neighbour) {
      const Player& rival = match.players[neighbour];
      if (within(player.pos, rival.pos, space + personal_space(match, rival))) close[index] = close[neighbour] = true;
    });
    earlier.add(index, player.pos);
    widest = at_least(widest, space);
  }

  PerPlayer<PlayerIndex> crowded;
  for (PlayerIndex index = 0; close.any(); ++index, close >>= 1) {
    if (close[0]) crowded.push_back(index);
  }
  return crowded;
}

void move_bodies(Match& match) {
  PerPlayer<Vec2> travel;
  for (const Player& player : match.players) {
    travel.push_back(limited(player.vel + player.slide, match.tuning(player).movement.top_speed));
  }
  if (const auto crowded = crowded_players(match); anyone_in_contact(match, crowded)) {
    jostle(match, crowded, travel);
  } else {
    brush_past(match, crowded, travel);
  }
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    match.players[index].pos += travel[index] * tick_seconds;
  }
}

}  // namespace toepoke
