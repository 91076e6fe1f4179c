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
