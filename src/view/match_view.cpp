#include "view/match_view.hpp"

#include "view/ball_view.hpp"
#include "view/effects.hpp"
#include "view/figures.hpp"
#include "view/hud/hud.hpp"
#include "view/markers.hpp"
#include "view/paint/shapes.hpp"
#include "view/stadium/scenery.hpp"

namespace toepoke {
namespace {

// A tag keeps to one height, or it would bob with every stride. Only a leap lifts it.
int height_for_tag(Box figure) {
  constexpr int standing = 28;
  constexpr int bounce = 5;
  return std::max(standing, -figure.top - bounce);
}

}  // namespace

class MatchView::Parts {
 public:
  Parts(const Pitch& pitch, const Sheet& sheet, const BySide<Team>& teams)
      : pitch_{pitch},
        art_{load_art()},
        scenery_{pitch, art_, teams},
        figures_{sheet, teams},
        camera_{pitch},
        ball_{pitch, art_.props},
        effects_{pitch, sheet, art_.props},
        hud_{pitch, teams, art_} {
    start_afresh({.tick = long_ago});
  }

  void watch(const Snapshot& tick) {
    if (is_cut(now_, tick)) {
      start_afresh(tick);
      return;
    }
    before_ = now_;
    now_ = tick;
    camera_.follow(now_);
    ball_.watch(before_, now_);
    effects_.watch(now_);
    hud_.watch(now_, stage(before_, now_, 1, camera_, pitch_));
  }

  void draw(sf::RenderTarget& canvas, double blend, const ViewOptions& options) {
    scene_ = stage(before_, now_, blend, camera_, pitch_);
    draw_ground(canvas);
    draw_back_to_front(canvas);
    draw_ball_showing_through();
    draw_labels();
    if (options.hud) hud_.draw(batch_, now_, scene_, blend, options.radar);
    batch_.flush(canvas);
  }

  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Font& font() const { return art_.font; }

 private:
  void start_afresh(const Snapshot& tick) {
    before_ = now_ = tick;
    camera_.cut_to(tick);
    ball_.reset();
    effects_.reset();
    hud_.reset();
  }

  void draw_ground(sf::RenderTarget& canvas) {
    scenery_.draw_ground(canvas, scene_.origin);
    for (PlayerIndex index = 0; index < now_.players.size(); ++index) {
      const SeenPlayer& player = now_.players[index];
      const Pixel feet = scene_.feet[index];
      draw_ellipse(batch_, centred(feet + Pixel{1, 0}, figures_.shadow_size(player)), colours::shadow);
      draw_player_ring(batch_, player, feet);
    }
    ball_.draw_on_grass(batch_, scene_);
    effects_.draw_dust(batch_, scene_);
    batch_.flush(canvas);
  }

  // The ball and the fronts of the goals each take their turn among the players.
  void draw_back_to_front(sf::RenderTarget& canvas) {
    PerPlayer<Figure> figures;
    for (PlayerIndex index = 0; index < now_.players.size(); ++index) {
      figures.push_back({&now_.players[index], sf::Vector2f{scene_.feet[index]}});
    }
    const auto depth = [](const Figure& figure) { return figure.player->pos.y; };
    // Level players keep one order, so that they do not flicker.
    std::ranges::sort(figures, std::greater{},
                      [&](const Figure& figure) { return std::pair{depth(figure), figure.player}; });

    const Figure* next = figures.begin();
    const auto draw_players_behind = [&](double y) {
      const Figure* const first = next;
      while (next != figures.end() && depth(*next) >= y) ++next;
      if (next != first) figures_.draw(canvas, {first, next});
    };
    const auto draw_ball = [&] {
      draw_players_behind(now_.ball.pos.y);
      ball_.draw(batch_, scene_);
      batch_.flush(canvas);
    };
    const double near_posts = -pitch_.goal_width / 2;
    const bool ball_behind_posts = now_.ball.pos.y >= near_posts;

    if (ball_behind_posts) draw_ball();
    draw_players_behind(near_posts);
    scenery_.draw_goal_fronts(canvas, scene_.origin);
    if (!ball_behind_posts) draw_ball();
    draw_players_behind(-pitch_.width);
    scenery_.draw_near_glass(canvas, scene_.origin);
  }

  // Or a man who dribbles up the screen would hide it. Where nothing covers the ball, this changes nothing.
  void draw_ball_showing_through() {
    if (now_.held_by != nobody) return;
    constexpr double showing_through = 0.75;
    batch_.set_opacity(showing_through);
    ball_.draw_bare(batch_, scene_);
    batch_.set_opacity(1);
  }

  void draw_labels() {
    effects_.draw_sparks(batch_, scene_);
    for (PlayerIndex index = 0; index < now_.players.size(); ++index) {
      const SeenPlayer& player = now_.players[index];
      draw_player_bars(batch_, player, scene_.feet[index]);
      draw_player_tag(batch_, art_.font, player, scene_.feet[index], height_for_tag(figures_.bounds(player)));
    }
  }

  const Pitch& pitch_;
  Art art_;
  Scenery scenery_;
  Figures figures_;
  Camera camera_;
  BallView ball_;
  Effects effects_;
  Hud hud_;

  Snapshot before_;
  Snapshot now_;
  Scene scene_;  // as last drawn
  Batch batch_;
};

MatchView::MatchView(const MatchSetup& setup)
    : parts_{std::make_unique<Parts>(setup.mode.pitch, setup.sheet, setup.teams)} {}

MatchView::~MatchView() = default;

void MatchView::watch(const Snapshot& tick) { parts_->watch(tick); }

void MatchView::draw(sf::RenderTarget& canvas, double blend, const ViewOptions& options) {
  parts_->draw(canvas, blend, options);
}

sf::Vector2f MatchView::on_screen(Vec3 point) const { return sf::Vector2f{parts_->scene().place(point)}; }

const Font& MatchView::font() const { return parts_->font(); }

}  // namespace toepoke
