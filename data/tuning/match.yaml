# The referee's pauses, and the possession balance. `toepoke tunables` gives each one's unit, range and meaning.
match:
  goal_pause: 3.2
  break_pause: 2.5
  full_time_pause: 2
  keeper_room: 6
  balance_limit: 1.2
  balance_lag: 0.5
  slowest_to_react: 0.5
  handicap_slows: 0.24
  handicap_error: 1.2
  personal_slows: 0.05
  personal_error: 0.3

referee:
  rolls_on: 0.7
  waits_for_distance: 4
  keeper_may_hold: 8
  level_within: 0.1
  slide_contact: 0.45
  poke_contact: 0.3
  behind_within: 40
  reckless_speed: 21
  at_the_ball_within: 3
  clear_chance_within: 28
  shoots_from: 12
  advantage: 2
  advantage_margin: 0.2
  extra_time: 0.33
  shootout_pause: 1.5
  shootout_rounds: 20
