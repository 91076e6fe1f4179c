#include "screens/replays/projector.hpp"

#include <cmath>

#include "core/scalar.hpp"

namespace toepoke::screens {
namespace {

// The camera and the dust remember what came before. Run up to a tick from this far back, and they are where they were.
constexpr Tick run_up = 3 * ticks_per_second;
constexpr Tick longest_step = 4;

}  // namespace

void Projector::move_to(double place, const Listener& listener) {
  place_ = between(place, replay_->first_tick(), replay_->last_tick());
  const auto wanted = static_cast<Tick>(std::ceil(place_));
  const bool onwards = watched_ && wanted >= *watched_ && wanted - *watched_ <= run_up;
  const bool step = onwards && wanted - *watched_ <= longest_step;

  for (Tick tick = onwards ? *watched_ + 1 : std::max(wanted - run_up, replay_->first_tick()); tick <= wanted; ++tick) {
    const Snapshot seen = replay_->at(tick);
    view_->watch(seen);
    if (step && listener) listener(seen);
  }
  watched_ = wanted;
}

void Projector::refresh() {
  watched_.reset();
  move_to(place_);
}

void Projector::draw(sf::RenderTarget& canvas, const view::ViewOptions& options, double ticks_ago) const {
  view_->draw(canvas, at_least(1 - (std::ceil(place_) - place_) - ticks_ago, 0), options);
}

}  // namespace toepoke::screens
