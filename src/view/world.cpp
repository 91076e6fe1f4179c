#include "view/world.hpp"

#include "view/markers.hpp"
#include "view/modifiers.hpp"
#include "view/paint/shapes.hpp"
#include "view/refereeing.hpp"
#include "view/stadium/parts.hpp"
#include "view/weather.hpp"

namespace toepoke::view {
namespace {

constexpr double overhead = 1.9;  // m

// Floodlights throw a faint shadow to each corner.
void draw_shadow(Painter& painter, Pixel feet, Pixel size, bool night) {
  draw_ellipse(painter, centred(feet + Pixel{night ? 0 : 1, 0}, size), colours::shadow);
  if (!night) return;
  in_four_quarters(painter, feet, [&](Painter& corner) {
    for (int row = 1; row <= 6; ++row)
      corner.fill({2 * row - 1, row, row < 6 ? 7 : 4, 1}, {colours::shadow.colour, 38});
  });
}

// Whether the near side, roof or back of a net is between us and the ball.
bool is_seen_through_the_net(Vec3 ball, const Pitch& pitch) {
  if (std::abs(ball.y) > pitch.goal_width / 2) return ball.y > 0;
  const double past_the_line = std::abs(ball.x) - pitch.length / 2;
  const bool clears_the_bar = past_the_line > -1 && ball.z > pitch.goal_height;
  return !clears_the_bar && past_the_line <= pitch.goal_depth;
}

}  // namespace

World::World(const MatchSetup& setup)
    : setup_{setup},
      pitch_{setup.mode.pitch},
      sheet_{setup.sheet},
      art_{load_art()},
      conditions_{load_conditions(setup.looks_like())},
      strips_{choose_strips(setup)},
      teams_{dressed(setup.teams, strips_)},
      setting_{Setting::of(setup, conditions_, art_, teams_)},
      scenery_{setting_},
      crowd_{setting_, scenery_.surroundings()},
      extras_{Officials::costumes(strips_.referee, sheet_, art_.palette)},
      onlookers_{setting_, sheet_, scenery_.surroundings().onlookers, extras_},
      benches_{setting_, sheet_, extras_},
      figures_{sheet_, teams_, extras_},
      officials_{pitch_, sheet_},
      atmosphere_{pitch_},

      ball_{setup, art_.props, strips_.ball},
      effects_{setting_, sheet_},
      decisions_{teams_} {}

void World::watch(const Snapshot& before, const Snapshot& now) {
  ball_.watch(before, now);
  effects_.watch(now);
  atmosphere_.watch(now);
  decisions_.watch(now);
}

void World::start_from(const Snapshot& now) {
  ball_.reset();
  effects_.reset();
  atmosphere_.reset();
  decisions_.start_from(now);
}

void World::draw(sf::RenderTarget& canvas, const Instant& instant, const ViewOptions& options) {
  const Cast cast = cast_back_to_front(instant);
  draw_surroundings(canvas, instant, options);
  draw_on_the_ground(canvas, instant, cast, options);
  draw_back_to_front(canvas, instant, cast);
  if (options.hud) show_people_through(canvas, cast);
  draw_in_the_air(instant);
  batch_.flush(canvas);
}

World::Cast World::cast_back_to_front(const Instant& instant) {
  Cast cast;
  for (PlayerIndex index = 0; index < instant.now.players.size(); ++index) {
    cast.push_back({&instant.now.players[index], sf::Vector2f{instant.scene.feet[index]}});
  }
  for (const Figure& official :
       officials_.pose(instant.before, instant.now, instant.blend, instant.scene, decisions_.offside())) {
    cast.push_back(official);
  }
  // Level players keep one order, so that they do not flicker.
  std::ranges::sort(cast, std::greater{},
                    [](const Figure& figure) { return std::pair{figure.player->pos.y, figure.player}; });
  return cast;
}

void World::draw_surroundings(sf::RenderTarget& canvas, const Instant& instant, const ViewOptions& options) {
  constexpr Feeling applause{Feeling::Kind::Joy, 0.7};
  const BySide<Feeling> feelings =
      instant.ovation ? BySide<Feeling>{applause, applause} : atmosphere_.feelings(instant.now);
  scenery_.draw_ground(canvas, instant.scene.origin);
  crowd_.draw(canvas, instant.scene.origin, feelings, instant.seconds);
  onlookers_.draw(canvas, figures_, instant.scene.origin, instant.now, feelings, Onlookers::Row::Far);
  benches_.draw(canvas, figures_, instant.scene.origin, instant.now, feelings, Benches::Row::Inside);
  scenery_.draw_walls(canvas, instant.scene.origin);
  benches_.draw(canvas, figures_, instant.scene.origin, instant.now, feelings, Benches::Row::Outside);
  onlookers_.draw(canvas, figures_, instant.scene.origin, instant.now, feelings, Onlookers::Row::Near);
  if (!options.calm) crowd_.draw_flashes(batch_, instant.scene.origin, feelings, instant.now.tick);
}

void World::draw_on_the_ground(sf::RenderTarget& canvas, const Instant& instant, const Cast& cast,
                               const ViewOptions& options) {
  draw_modifiers_on_the_ground(batch_, setup_, instant.now, instant.scene, art_.font);
  if (!instant.acted) effects_.draw_on_ground(batch_, instant.scene);
  if (const auto& offside = decisions_.offside())
    draw_offside(batch_, *offside, pitch_, instant.scene, instant.seconds);
  for (const Figure& figure : cast) {
    draw_shadow(batch_, Pixel{figure.feet}, figures_.shadow_size(*figure.player), setting_.night);
    if (!options.hud) continue;
    if (options.pass_marks) draw_pass_marks(batch_, instant.now, *figure.player, Pixel{figure.feet}, instant.seconds);
    draw_player_ring(batch_, instant.now, *figure.player, Pixel{figure.feet});
  }
  ball_.draw_on_grass(batch_, instant.scene);
  draw_corner_flags(batch_, setting_.layout, instant.scene.origin, -1, instant.seconds);
  batch_.flush(canvas);
}

// The ball and the fronts of the goals each take their turn among the players.
void World::draw_back_to_front(sf::RenderTarget& canvas, const Instant& instant, const Cast& cast) {
  const Figure* next = cast.begin();
  const auto draw_players_behind = [&](double y) {
    const Figure* const first = next;
    while (next != cast.end() && next->player->pos.y >= y) ++next;
    figures_.draw(canvas, {first, next});
  };
  const auto draw_ball = [&] {
    // A thrower's head must not hide the ball that he holds over it.
    const bool held_up = instant.now.held_by != nobody && instant.now.ball.pos.z > overhead;
    draw_players_behind(held_up ? instant.now.players[instant.now.held_by].pos.y : instant.now.ball.pos.y);
    ball_.draw(batch_, instant.scene);
    batch_.flush(canvas);
  };
  const bool through_the_net = is_seen_through_the_net(instant.now.ball.pos, pitch_);

  if (through_the_net) draw_ball();
  draw_players_behind(-pitch_.goal_width / 2);
  scenery_.draw_goal_fronts(canvas, instant.scene.origin, effects_.bulge());
  if (!through_the_net) draw_ball();
  draw_players_behind(-std::numeric_limits<double>::infinity());
  scenery_.draw_near_screen(canvas, instant.scene.origin);
}

// A person's player is drawn once more, faintly, over whoever stands in front of him.
void World::show_people_through(sf::RenderTarget& canvas, const Cast& cast) const {
  constexpr double showing_through = 0.6;
  const auto area_of = [&](const Figure& figure) {
    const Box bounds = figures_.bounds(*figure.player);
    return Box{Pixel{figure.feet} + Pixel{bounds.left, bounds.top}, {bounds.width, bounds.height}};
  };
  Cast hidden;
  for (const Figure* figure = cast.begin(); figure != cast.end(); ++figure) {
    const auto covers_him = [&](const Figure& nearer) { return area_of(nearer).intersects(area_of(*figure)); };
    if (figure->player->seat && std::any_of(figure + 1, cast.end(), covers_him))
      hidden.push_back(*figure).opacity = showing_through;
  }
  figures_.draw(canvas, {hidden.begin(), hidden.end()});
}

void World::show_the_ball_through(Batch& batch, const Instant& instant) const {
  constexpr double showing_through = 0.75;
  if (instant.now.held_by != nobody) return;
  batch.set_opacity(showing_through);
  ball_.draw_bare(batch, instant.scene);
  batch.set_opacity(1);
}

void World::draw_in_the_air(const Instant& instant) {
  draw_corner_flags(batch_, setting_.layout, instant.scene.origin, 1, instant.seconds);
  officials_.draw_in_hand(batch_, figures_, decisions_.last_card());
  show_the_ball_through(batch_, instant);  // or a man who dribbles up the screen would hide it
  if (!instant.acted) effects_.draw_in_the_air(batch_, instant.scene);
  draw_weather(batch_, conditions_, instant.scene.origin, instant.seconds);
}

}  // namespace toepoke::view
