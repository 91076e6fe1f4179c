about: For a first game. A child can score.
order: 1
level:
  reaction: 0.38
  think_every: 0.85
  sees: 0.45
  whim: 1
  runs: 0.2
  roles: 0
  aim_error: 11
  tackle_delay: 2.4
  wind_up: 0.45
  aim_lag: 0.45
  slide_rate: 0.2
  presses_above: 1
  keeper_reaction: 0.28
  dive_speed: 6
  dive_recovery: 0.9
