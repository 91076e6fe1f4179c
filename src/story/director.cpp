#include "story/director.hpp"

#include "story/commentator.hpp"

namespace toepoke::story {

Snapshot Director::tell(Snapshot now) {
  constexpr Tick a_line_lasts = 200;
  chronicle_.watch(now);
  const bool its_phase_is_over = now.tick - now.phase_age > said_at_;
  if (now.tick <= said_at_ || now.tick - said_at_ >= a_line_lasts || its_phase_is_over) line_.clear();
  if (const std::optional<Topic> topic = topic_of(background(), now)) {
    line_ = commentator_.line_on(*topic, random_);
    said_at_ = now.tick;
  }
  now.commentary = line_;
  if (now.phase == Phase::Goal && !chronicle_.goals().empty()) now.strike = chronicle_.goals().back().strike;
  celebrations_.restage(now);
  return now;
}

std::string Director::opening_line(const Snapshot& kick_off) {
  return commentator_.line_on(topic_of_the_opening(background(), kick_off), random_);
}

}  // namespace toepoke::story
