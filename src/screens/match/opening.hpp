// The scenes before a kick-off.
#pragma once

#include "screens/match/interludes.hpp"
#include "view/match_view.hpp"

namespace toepoke::screens {

enum class Opening : std::uint8_t {
  None,
  LineUps,  // for matches that come one after another
  Full,     // the ground, the walk-out, the line-ups and the toss
};

struct Occasion {
  const MatchSetup& setup;  // these two must outlive the scenes
  const view::MatchView& view;
  Snapshot kick_off;
  std::string commentary;
  Side wins_the_toss = Side::Home;
  bool calm = false;
  bool large = false;
};

std::vector<Interlude> scenes_of(Opening opening, const Occasion& occasion);

}  // namespace toepoke::screens
