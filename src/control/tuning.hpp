// The numbers behind a person's controls. Their values are in data/tuning/control.yaml.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct ButtonTuning {
  Tunable dead_zone{"buttons.dead_zone", "", 0, 0.9, "A stick within this of the centre aims at nothing."};
  Tunable full_power{"buttons.full_power", "s", 0.1, 2, "Time to hold a kick button for full power."};
  Tunable tap{"buttons.tap", "s", 0, 1, "A press no longer than this is a tap, which finds its own weight."};
  Tunable about_to_get_it{"buttons.about_to_get_it", "s", 0, 2, "Time to ball within which the buttons kick."};
  Tunable kick_kept{"buttons.kick_kept", "s", 0.1, 3, "How long a released kick waits for the ball."};
  Tunable move_kept{"buttons.move_kept", "s", 0.02, 1, "How long a slide or dodge waits for his legs to be free."};
  Tunable cancel_after{"buttons.cancel_after", "s", 0, 1, "Time to hold switch to cancel the pull to the ball."};
  Tunable keeper_limit{"buttons.keeper_limit", "s", 1, 30, "Left alone, a keeper releases the ball after this."};
  Tunable restart_limit{"buttons.restart_limit", "s", 1, 30,
                        "Left alone, a restart is taken this long after its taker is ready."};
};

struct AimTuning {
  Tunable pass_cone{"aim.pass_cone", "degrees", 0, 90,
                    "With full assist, a pass finds anyone this near the stick's line."};
  Tunable shot_cone{"aim.shot_cone", "degrees", 0, 90,
                    "With full assist, a shot this far outside a post is brought in."};
  Tunable slide_cone{"aim.slide_cone", "degrees", 0, 90, "A slide this near the ball's line is turned onto it."};
  Tunable light_share{"aim.light_share", "", 0, 1, "Share of the pass and shot cones left with light assist."};
  Tunable in_line{"aim.in_line", "weight", 0, 5, "A receiver who is where the stick points."};
  Tunable right_length{"aim.right_length", "weight", 0, 5, "One who is as far off as the press was long."};
  Tunable open{"aim.open", "weight", 0, 5, "One whom the pass would reach."};
  Tunable shortest{"aim.shortest", "m", 2, 30, "Length of a tapped pass or lob with nobody to find."};
  Tunable longest{"aim.longest", "m", 10, 80, "Length of one at full power."};
  Tunable least_lead{"aim.least_lead", "m", 0, 20, "How far ahead of its receiver a briefly held pass goes."};
  Tunable most_lead{"aim.most_lead", "m", 0, 30, "How far ahead of its receiver a pass at full power goes."};
  Tunable shot_range{"aim.shot_range", "m", 1, 60,
                     "Within this a lob at goal is a chip; by twice it the shot cone has gone."};
  Tunable aftertouch_begins{"aim.aftertouch_begins", "", 0, 2, "How far the stick must leave its aim for aftertouch."};
  Tunable key_slack{"aim.key_slack", "degrees", 0, 45,
                    "On one of the eight ways that keys point, anyone this near the line is on it."};
};

struct SwitchTuning {
  Tunable margin{"switching.margin", "s", 0, 2, "How much sooner to the ball a team-mate must be to be given control."};
  Tunable proves_for{"switching.proves_for", "s", 0, 2,
                     "For how long a team-mate must be better placed to be given control."};
  Tunable pressing_margin{"switching.pressing_margin", "s", 0, 5, "That margin while the person is holding press."};
  Tunable settles_for{"switching.settles_for", "s", 0, 3, "Time after any switch before another for that reason."};
  Tunable beaten_by{"switching.beaten_by", "s", 0, 3,
                    "While a man dribbles, control moves only to a team-mate who is this much sooner."};
  Tunable wrong_side{"switching.wrong_side", "s", 0, 2,
                     "One who would come at their man from behind counts as this much later."};
};

// Each side has its own.
struct ControlTuning {
  ButtonTuning buttons;
  AimTuning aim;
  SwitchTuning switching;
};

}  // namespace toepoke
