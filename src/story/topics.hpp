// What there is to say at each turn of a match.
#pragma once

#include <functional>

#include "match/setup.hpp"
#include "story/chronicle.hpp"
#include "story/topic.hpp"

namespace toepoke::story {

// The opponent whom that person has met most, or `guest` if there is none.
using RivalOf = std::function<PersonId(PersonId)>;

struct Background {
  const MatchSetup& setup;
  const Chronicle& chronicle;  // up to and with `now`
  const RivalOf& rival_of;
};

Topic topic_of_the_opening(const Background& background, const Snapshot& now);

// Nothing, on a tick with no goal, red card or end of a half.
std::optional<Topic> topic_of(const Background& background, const Snapshot& now);

}  // namespace toepoke::story
