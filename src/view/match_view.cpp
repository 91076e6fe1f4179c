#include "view/match_view.hpp"

#include "view/ball_view.hpp"
#include "view/effects.hpp"
#include "view/hud/hud.hpp"
#include "view/markers.hpp"
#include "view/paint/shapes.hpp"
#include "view/stadium/scenery.hpp"

namespace toepoke {
namespace {

// Tags ride no lower than this, or they would bob with every stride.
constexpr int standing_height = 28;

}  // namespace

class MatchView::Parts {
 public:
  Parts(const Pitch& pitch, const Sheet& sheet, const BySide<Team>& teams)
      : pitch_{pitch},
        art_{load_art()},
        scenery_{pitch, art_, teams},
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

  void draw(sf::RenderTarget& canvas, double blend) {
    scene_ = stage(before_, now_, blend, camera_, pitch_);
    draw_ground(canvas);
    draw_back_to_front(canvas);
    draw_labels();
    hud_.draw(batch_, now_, scene_, blend);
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
      draw_player_ring(batch_, player, feet);
    }
    ball_.draw_on_grass(batch_, scene_);
    effects_.draw_dust(batch_, scene_);
    batch_.flush(canvas);
  }

  void draw_back_to_front(sf::RenderTarget& canvas) {
    ball_.draw(batch_, scene_);
    batch_.flush(canvas);
    scenery_.draw_goal_fronts(canvas, scene_.origin);
    scenery_.draw_near_glass(canvas, scene_.origin);
  }

  void draw_labels() {
    effects_.draw_sparks(batch_, scene_);
    for (PlayerIndex index = 0; index < now_.players.size(); ++index) {
      const SeenPlayer& player = now_.players[index];
      draw_player_bars(batch_, player, scene_.feet[index]);
      draw_player_tag(batch_, art_.font, player, scene_.feet[index], standing_height);
    }
  }

  const Pitch& pitch_;
  Art art_;
  Scenery scenery_;
  Camera camera_;
  BallView ball_;
  Effects effects_;
  Hud hud_;

  Snapshot before_;
  Snapshot now_;
  Scene scene_;  // as last drawn
  Batch batch_;
};

MatchView::MatchView(const Pitch& pitch, const Sheet& sheet, const BySide<Team>& teams)
    : parts_{std::make_unique<Parts>(pitch, sheet, teams)} {}

MatchView::~MatchView() = default;

void MatchView::watch(const Snapshot& tick) { parts_->watch(tick); }

void MatchView::draw(sf::RenderTarget& canvas, double blend) { parts_->draw(canvas, blend); }

sf::Vector2f MatchView::on_screen(Vec3 point) const { return sf::Vector2f{parts_->scene().place(point)}; }

const Font& MatchView::font() const { return parts_->font(); }

}  // namespace toepoke
