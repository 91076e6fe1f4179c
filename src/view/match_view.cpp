#include "view/match_view.hpp"

#include "view/ball_view.hpp"
#include "view/effects.hpp"
#include "view/figures.hpp"
#include "view/hud/hud.hpp"
#include "view/kits/kit_choice.hpp"
#include "view/markers.hpp"
#include "view/modifiers.hpp"
#include "view/officials.hpp"
#include "view/paint/shapes.hpp"
#include "view/refereeing.hpp"
#include "view/stadium/crowd.hpp"
#include "view/stadium/onlookers.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/scenery.hpp"
#include "view/stadium/stadium_choice.hpp"
#include "view/weather.hpp"

namespace toepoke::view {
namespace {

constexpr double overhead = 1.9;  // m

// A tag keeps to one height, or it would bob with every stride. Only a leap lifts it, or a ball held overhead.
int height_for_tag(Box figure, ClipUse use) {
  constexpr int standing = 28;
  constexpr int bounce = 5;
  constexpr int under_a_ball = 36;
  return std::max(use == ClipUse::HoldUp ? under_a_ball : standing, -figure.top - bounce);
}

// Floodlights throw a faint shadow to each corner.
void draw_shadow(Painter& painter, Pixel feet, Pixel size, bool night) {
  draw_ellipse(painter, centred(feet + Pixel{night ? 0 : 1, 0}, size), colours::shadow);
  if (!night) return;
  for (const Pixel way : {Pixel{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    Turned corner{painter, feet, {way.x, 0}, {0, way.y}};
    for (int row = 1; row <= 6; ++row)
      corner.fill({2 * row - 1, row, row < 6 ? 7 : 4, 1}, {colours::shadow.colour, 38});
  }
}

// Whether the near side, roof or back of a net is between us and the ball.
bool is_seen_through_the_net(Vec3 ball, const Pitch& pitch) {
  if (std::abs(ball.y) > pitch.goal_width / 2) return ball.y > 0;
  const double past_the_line = std::abs(ball.x) - pitch.length / 2;
  const bool clears_the_bar = past_the_line > -1 && ball.z > pitch.goal_height;
  return !clears_the_bar && past_the_line <= pitch.goal_depth;
}

}  // namespace

class MatchView::Parts {
 public:
  explicit Parts(const MatchSetup& setup)
      : setup_{setup},
        pitch_{setup.mode.pitch},
        sheet_{setup.sheet},
        art_{load_art()},
        conditions_{load_conditions(setup.looks_like())},
        strips_{choose_strips(setup)},
        teams_{dressed(setup.teams, strips_)},
        setting_{
            pitch_,        setup.mode.venue, setup.night, conditions_, art_, teams_, load_stadium(setup, art_.palette),
            setup.is_final},
        scenery_{setting_},
        crowd_{setting_, scenery_.surroundings()},
        extras_{Officials::costumes(strips_.referee, sheet_, art_.palette)},
        onlookers_{setting_, sheet_, scenery_.surroundings().onlookers, extras_},
        figures_{sheet_, teams_, extras_},
        officials_{pitch_, sheet_},
        atmosphere_{pitch_},
        camera_{pitch_},
        ball_{setup, art_.props, strips_.ball},
        effects_{setting_, sheet_},
        decisions_{teams_},
        hud_{setup, teams_, art_, decisions_} {
    start_afresh({.tick = long_ago});
  }

  void watch(const Snapshot& tick) {
    if (tick.tick == now_.tick - 1 && !is_cut(tick, now_)) {
      step_back_to(tick);
    } else if (is_cut(now_, tick)) {
      start_afresh(tick);
    } else {
      step_on_to(tick);
    }
  }

  void draw(sf::RenderTarget& canvas, double blend, const ViewOptions& options) {
    scene_ = stage(before_, now_, blend, camera_, pitch_);
    if (options.shake) scene_.move(effects_.shake());
    seconds_ = at_least(mix(before_.tick, now_.tick, blend), 0) * tick_seconds;
    const Cast cast = cast_back_to_front(blend);
    draw_surroundings(canvas);
    draw_on_the_ground(canvas, cast, options);
    draw_back_to_front(canvas, cast);
    if (options.hud) show_people_through(canvas, cast);
    draw_in_the_air();
    if (options.hud) draw_labels(blend, options);
    batch_.flush(canvas);
  }

  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Font& font() const { return art_.font; }
  [[nodiscard]] const BySide<Team>& teams() const { return teams_; }

 private:
  using Cast = FixedVector<Figure, 2 * max_team_size + Officials::most>;

  void step_on_to(const Snapshot& tick) {
    before_ = now_;
    now_ = tick;
    if (now_.ball_placed) before_.ball = now_.ball;
    camera_.follow(now_);
    ball_.watch(before_, now_);
    effects_.watch(now_);
    atmosphere_.watch(now_);
    decisions_.watch(now_);
    hud_.watch(now_, stage(before_, now_, 1, camera_, pitch_));
  }

  // Dust cannot settle backwards, but the camera can ease either way.
  void step_back_to(const Snapshot& tick) {
    before_ = now_;
    now_ = tick;
    if (before_.ball_placed) before_.ball = now_.ball;
    camera_.follow(now_);
    forget();
  }

  void start_afresh(const Snapshot& tick) {
    before_ = now_ = tick;
    camera_.cut_to(tick);
    hud_.start_from(tick);
    forget();
  }

  void forget() {
    ball_.reset();
    effects_.reset();
    atmosphere_.reset();
    decisions_.start_from(now_);
  }

  Cast cast_back_to_front(double blend) {
    Cast cast;
    for (PlayerIndex index = 0; index < now_.players.size(); ++index) {
      cast.push_back({&now_.players[index], sf::Vector2f{scene_.feet[index]}});
    }
    for (const Figure& official : officials_.pose(before_, now_, blend, scene_, decisions_.offside())) {
      cast.push_back(official);
    }
    // Level players keep one order, so that they do not flicker.
    std::ranges::sort(cast, std::greater{},
                      [](const Figure& figure) { return std::pair{figure.player->pos.y, figure.player}; });
    return cast;
  }

  void draw_surroundings(sf::RenderTarget& canvas) {
    const BySide<Feeling> feelings = atmosphere_.feelings(now_);
    scenery_.draw_ground(canvas, scene_.origin);
    crowd_.draw(canvas, scene_.origin, feelings, seconds_);
    onlookers_.draw(canvas, figures_, scene_.origin, now_, feelings, Onlookers::Row::Far);
    scenery_.draw_walls(canvas, scene_.origin);
    onlookers_.draw(canvas, figures_, scene_.origin, now_, feelings, Onlookers::Row::Near);
    crowd_.draw_flashes(batch_, scene_.origin, feelings, now_.tick);
  }

  void draw_on_the_ground(sf::RenderTarget& canvas, const Cast& cast, const ViewOptions& options) {
    draw_modifiers_on_the_ground(batch_, setup_, now_, scene_, art_.font);
    effects_.draw_on_ground(batch_, scene_);
    if (const auto& offside = decisions_.offside()) draw_offside(batch_, *offside, pitch_, scene_, seconds_);
    for (const Figure& figure : cast) {
      draw_shadow(batch_, Pixel{figure.feet}, figures_.shadow_size(*figure.player), setting_.night);
      if (!options.hud) continue;
      if (options.pass_marks) draw_pass_marks(batch_, now_, *figure.player, Pixel{figure.feet}, seconds_);
      draw_player_ring(batch_, now_, *figure.player, Pixel{figure.feet});
    }
    ball_.draw_on_grass(batch_, scene_);
    draw_corner_flags(batch_, setting_.layout, scene_.origin, -1, seconds_);
    batch_.flush(canvas);
  }

  // The ball and the fronts of the goals each take their turn among the players.
  void draw_back_to_front(sf::RenderTarget& canvas, const Cast& cast) {
    const Figure* next = cast.begin();
    const auto draw_players_behind = [&](double y) {
      const Figure* const first = next;
      while (next != cast.end() && next->player->pos.y >= y) ++next;
      figures_.draw(canvas, {first, next});
    };
    const auto draw_ball = [&] {
      // A thrower's head must not hide the ball that he holds over it.
      const bool held_up = now_.held_by != nobody && now_.ball.pos.z > overhead;
      draw_players_behind(held_up ? now_.players[now_.held_by].pos.y : now_.ball.pos.y);
      ball_.draw(batch_, scene_);
      batch_.flush(canvas);
    };
    const bool through_the_net = is_seen_through_the_net(now_.ball.pos, pitch_);

    if (through_the_net) draw_ball();
    draw_players_behind(-pitch_.goal_width / 2);
    scenery_.draw_goal_fronts(canvas, scene_.origin, effects_.bulge());
    if (!through_the_net) draw_ball();
    draw_players_behind(-std::numeric_limits<double>::infinity());
    scenery_.draw_near_screen(canvas, scene_.origin);
  }

  // A person's player is drawn once more, faintly, over whoever stands in front of him.
  void show_people_through(sf::RenderTarget& canvas, const Cast& cast) {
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

  // Where nothing covers the ball, this changes nothing.
  void show_the_ball_through() {
    constexpr double showing_through = 0.75;
    if (now_.held_by != nobody) return;
    batch_.set_opacity(showing_through);
    ball_.draw_bare(batch_, scene_);
    batch_.set_opacity(1);
  }

  void draw_in_the_air() {
    draw_corner_flags(batch_, setting_.layout, scene_.origin, 1, seconds_);
    officials_.draw_in_hand(batch_, figures_, decisions_.last_card());
    show_the_ball_through();  // or a man who dribbles up the screen would hide it
    effects_.draw_in_the_air(batch_, scene_);
    draw_weather(batch_, conditions_, scene_.origin, seconds_);
  }

  void draw_labels(double blend, const ViewOptions& options) {
    if (now_.set_piece && now_.set_piece->guide) {
      const SeenGuide& guide = *now_.set_piece->guide;
      draw_guide(batch_, guide, colours::of_marker(now_.person_in(guide.seat).marker), now_.ball.pos, pitch_, scene_,
                 seconds_);
    }
    draw_cpu_carrier();
    for (PlayerIndex index = 0; index < now_.players.size(); ++index) {
      draw_record(batch_, now_.players[index], scene_.feet[index]);
      draw_player_bars(batch_, now_.players[index], scene_.feet[index]);
    }
    draw_peoples_tags();
    if (!options.scoreboard) return;
    hud_.draw(batch_, now_, scene_, blend, options.radar && !setting_.layout.fits_the_screen, options.footer);
  }

  void draw_peoples_tags() {
    PerPlayer<Tag> tags;
    for (PlayerIndex index = 0; index < now_.players.size(); ++index) {
      const SeenPlayer& player = now_.players[index];
      if (player.seat) tags.push_back({*player.seat, scene_.feet[index], tag_height_of(player)});
    }
    stack_tags({tags.begin(), tags.end()});
    for (const Tag& tag : tags) draw_player_tag(batch_, art_.font, now_.person_in(tag.seat), tag);
    if (std::ranges::any_of(tags, [&](const Tag& tag) { return tag.area().contains(scene_.ball); }))
      show_the_ball_through();
  }

  void draw_cpu_carrier() {
    const SeenPlayer* const carrier = now_.on_the_ball();
    if (!carrier || carrier->seat || now_.phase != Phase::Play) return;
    const Team& team = teams_[carrier->side];
    draw_carrier_tag(batch_, art_.font, team.squad.at(carrier->slot), team.kit.shirt,
                     scene_.feet[static_cast<PlayerIndex>(carrier - now_.players.begin())], tag_height_of(*carrier));
  }

  [[nodiscard]] int tag_height_of(const SeenPlayer& player) const {
    return height_for_tag(figures_.bounds(player), sheet_.clips.at(player.clip).use);
  }

  const MatchSetup& setup_;
  const Pitch& pitch_;
  const Sheet& sheet_;
  Art art_;
  Conditions conditions_;
  Strips strips_;
  BySide<Team> teams_;
  Setting setting_;
  Scenery scenery_;
  Crowd crowd_;
  std::vector<Costume> extras_;
  Onlookers onlookers_;
  Figures figures_;
  Officials officials_;

  Atmosphere atmosphere_;
  Camera camera_;
  BallView ball_;
  Effects effects_;
  Decisions decisions_;
  Hud hud_;

  Snapshot before_;
  Snapshot now_;
  Scene scene_;  // these two as last drawn
  double seconds_ = 0;
  Batch batch_;
};

MatchView::MatchView(const MatchSetup& setup) : parts_{std::make_unique<Parts>(setup)} {}

MatchView::~MatchView() = default;

void MatchView::watch(const Snapshot& tick) { parts_->watch(tick); }

void MatchView::draw(sf::RenderTarget& canvas, double blend, const ViewOptions& options) {
  parts_->draw(canvas, blend, options);
}

sf::Vector2f MatchView::on_screen(Vec3 point) const { return sf::Vector2f{parts_->scene().place(point)}; }

const Font& MatchView::font() const { return parts_->font(); }

const BySide<Team>& MatchView::teams() const { return parts_->teams(); }

}  // namespace toepoke::view
