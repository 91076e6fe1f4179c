// The ground and everybody in it, with no words over them.
#pragma once

#include "view/ball_view.hpp"
#include "view/effects.hpp"
#include "view/figures.hpp"
#include "view/hud/decisions.hpp"
#include "view/kits/kit_choice.hpp"
#include "view/match_view.hpp"
#include "view/officials.hpp"
#include "view/paint/batch.hpp"
#include "view/stadium/benches.hpp"
#include "view/stadium/crowd.hpp"
#include "view/stadium/onlookers.hpp"
#include "view/stadium/scenery.hpp"

namespace toepoke::view {

// What one frame shows.
struct Instant {
  const Snapshot& before;
  const Snapshot& now;
  double blend = 1;
  Scene scene;
  double seconds = 0;    // drives whatever flutters or falls
  bool acted = false;    // the match stands still, and its dust would hang in the air
  bool ovation = false;  // the whole crowd is on its feet
};

class World {
 public:
  // The setup must outlive it. Needs a display, and throws FileError for bad art.
  explicit World(const MatchSetup& setup);

  // One of these for each tick: it follows on from `before`, or else nothing of the past is left.
  void watch(const Snapshot& before, const Snapshot& now);
  void start_from(const Snapshot& now);

  void draw(sf::RenderTarget& canvas, const Instant& instant, const ViewOptions& options);

  // Faintly, so that where nothing covers the ball it changes nothing.
  void show_the_ball_through(Batch& batch, const Instant& instant) const;

  [[nodiscard]] const Setting& setting() const { return setting_; }
  [[nodiscard]] const Figures& figures() const { return figures_; }
  [[nodiscard]] const Decisions& decisions() const { return decisions_; }
  [[nodiscard]] Pixel shake() const { return effects_.shake(); }

 private:
  using Cast = FixedVector<Figure, 2 * max_team_size + Officials::most>;

  Cast cast_back_to_front(const Instant& instant);
  void draw_surroundings(sf::RenderTarget& canvas, const Instant& instant, const ViewOptions& options);
  void draw_on_the_ground(sf::RenderTarget& canvas, const Instant& instant, const Cast& cast,
                          const ViewOptions& options);
  void draw_back_to_front(sf::RenderTarget& canvas, const Instant& instant, const Cast& cast);
  void show_people_through(sf::RenderTarget& canvas, const Cast& cast) const;
  void draw_in_the_air(const Instant& instant);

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
  Benches benches_;
  Figures figures_;
  Officials officials_;

  Atmosphere atmosphere_;
  BallView ball_;
  Effects effects_;
  Decisions decisions_;

  Batch batch_;
};

}  // namespace toepoke::view
