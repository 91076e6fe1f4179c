#include "view/match_view.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

#include "story/stagings.hpp"
#include "view/close_camera.hpp"
#include "view/hud/goal_card.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/parts.hpp"
#include "view/labels.hpp"
#include "view/projection.hpp"
#include "view/world.hpp"

namespace toepoke::view {
namespace {

int zoom_through(Lens lens, const Snapshot& now) {
  if (lens == Lens::Wide) return 1;
  if (const auto close_up = story::close_up_in(now)) return close_up->zoom;
  return lens == Lens::Close ? 2 : 1;
}

}  // namespace

class MatchView::Parts {
 public:
  explicit Parts(const MatchSetup& setup)
      : setup_{setup},
        pitch_{setup.mode.pitch},
        world_{setup},
        camera_{pitch_},
        close_camera_{pitch_},
        hud_{setup, world_.setting().teams, world_.setting().art, world_.decisions()} {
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
    zoom_ = zoom_through(options.lens, now_);
    scene_ = stage(before_, now_, blend, zoom_ == 1 ? camera_.pan() : close_camera_.pan(zoom_), pitch_);
    if (options.shake && !options.calm) scene_.move(world_.shake());
    const Instant instant{before_, now_, blend, scene_,
                          at_least(mix(before_.tick, now_.tick, blend), 0) * tick_seconds};
    draw_world(canvas, instant, options);
    if (!options.hud) return;
    if (zoom_ == 1) draw_labels(batch_, world_, setup_.sheet, instant, options.large ? 2 : 1);
    if (zoom_ == 1 && options.lens == Lens::Directed && !options.calm) draw_viewfinder(batch_, now_, scene_, blend);
    draw_hud(canvas, blend, options);
  }

  void draw(sf::RenderTarget& canvas, const story::Staging& staging, ViewOptions options) {
    const Snapshot& seen = staging.seen;
    zoom_ = staging.zoom;
    const Vec2 corner = corner_around(middle_for(staging.focus), zoom_, world_.setting().layout);
    scene_ = stage(seen, seen, 1, {corner, corner}, pitch_);
    options.hud = false;
    draw_world(canvas,
               {.before = seen,
                .now = seen,
                .scene = scene_,
                .seconds = to_seconds(seen.tick),
                .acted = true,
                .ovation = staging.ovation},
               options);
    draw_hud(canvas, 1, options);
  }

  [[nodiscard]] Pixel on_screen(Vec3 point) const { return scene_.place(point) * zoom_; }
  [[nodiscard]] const Setting& setting() const { return world_.setting(); }

 private:
  void move_to(const Snapshot& tick) {
    before_ = subject_of(tick) == subject_of(now_) ? now_ : tick;  // a close-up puts people in new places
    now_ = tick;
    camera_.follow(now_);
    close_camera_.follow(now_);
  }

  void step_on_to(const Snapshot& tick) {
    move_to(tick);
    if (now_.ball_placed) before_.ball = now_.ball;
    world_.watch(before_, now_);
    hud_.watch(now_, stage(before_, now_, 1, camera_.pan(), pitch_));
  }

  // Dust cannot settle backwards, but the camera can ease either way.
  void step_back_to(const Snapshot& tick) {
    move_to(tick);
    if (before_.ball_placed) before_.ball = now_.ball;
    world_.start_from(now_);
  }

  void start_afresh(const Snapshot& tick) {
    before_ = now_ = tick;
    camera_.cut_to(tick);
    close_camera_.cut_to(tick);
    hud_.start_from(tick);
    world_.start_from(tick);
  }

  // A close view is the top left of the scene, enlarged. It has no rings on the grass.
  void draw_world(sf::RenderTarget& canvas, const Instant& instant, ViewOptions options) {
    options.hud = options.hud && zoom_ == 1;
    canvas.setView(sf::View{{{0, 0}, sf::Vector2f{screen_width, screen_height} / static_cast<float>(zoom_)}});
    world_.draw(canvas, instant, options);
    canvas.setView(canvas.getDefaultView());
  }

  void draw_hud(sf::RenderTarget& canvas, double blend, ViewOptions options) {
    options.radar = options.radar && !setting().layout.fits_the_screen;
    if (options.scoreboard) {
      if (zoom_ == 1) hud_.draw_guides_to_play(batch_, now_, scene_, options);
      hud_.draw(batch_, now_, blend, options);
      const int bottom = draw_commentary(batch_, setting().art.font, now_, options);
      draw_goal_card(canvas, batch_, {setting(), world_.figures(), setup_.sheet}, now_, bottom);
    }
    batch_.flush(canvas);
  }

  const MatchSetup& setup_;
  const Pitch& pitch_;
  World world_;
  Camera camera_;
  CloseCamera close_camera_;
  Hud hud_;

  Snapshot before_;
  Snapshot now_;
  Scene scene_;  // these two as last drawn
  int zoom_ = 1;
  Batch batch_;
};

MatchView::MatchView(const MatchSetup& setup) : parts_{std::make_unique<Parts>(setup)} {}

MatchView::~MatchView() = default;

void MatchView::watch(const Snapshot& tick) { parts_->watch(tick); }

void MatchView::draw(sf::RenderTarget& canvas, double blend, const ViewOptions& options) {
  parts_->draw(canvas, blend, options);
}

void MatchView::draw(sf::RenderTarget& canvas, const story::Staging& staging, const ViewOptions& options) {
  parts_->draw(canvas, staging, options);
}

sf::Vector2f MatchView::on_screen(Vec3 point) const { return sf::Vector2f{parts_->on_screen(point)}; }

const Font& MatchView::font() const { return parts_->setting().art.font; }

const BySide<Team>& MatchView::teams() const { return parts_->setting().teams; }

}  // namespace toepoke::view
