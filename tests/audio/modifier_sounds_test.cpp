#include "audio/modifier_sounds.hpp"

#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "support/trial.hpp"

namespace toepoke::audio {

TEST_CASE("each modifier adds its sound on its own occasions, and a full charge is heard once") {
  const MatchSetup setup =
      catalogue::load_setup({.modifiers = {"beach_ball", "super_shot", "turbo"}}, testing::game_files()).match;
  ModifierSounds sounds{setup};
  const auto heard = [&](const Event& event, double charge = 0) {
    Snapshot tick{.charge = {charge, 0}};
    tick.events.push_back(event);
    std::vector<Sound> all;
    for (const Cue& cue : sounds.cues_for(tick)) all.push_back(cue.sound);
    return all;
  };
  CHECK(heard(Rebound{.impact = 9}) == std::vector{Sound::Boing});
  CHECK(heard(Rebound{.impact = 1}).empty());
  CHECK(heard(Touch{.kind = TouchKind::Shot}) == std::vector{Sound::Zoom});
  CHECK(heard(Touch{.kind = TouchKind::Shot, .super_shot = true}) == std::vector{Sound::Blast, Sound::Zoom});
  CHECK(heard(Touch{.kind = TouchKind::Dribble}, 1) == std::vector{Sound::PowerUp});
  CHECK(heard(Touch{.kind = TouchKind::Dribble}, 1).empty());
}

}  // namespace toepoke::audio
