about: For a first game. A child can score.
order: 1
level:
  reaction: 0.33
  think_every: 0.5
  sees: 0.6
  whim: 0.5
  runs: 0.4
  roles: 0
  aim_error: 6
  tackle_delay: 1.0
  wind_up: 0.3
  aim_lag: 0.35
  slide_rate: 0.5
  presses_above: 1
  keeper_reaction: 0.26
  dive_speed: 6
  dive_recovery: 0.9
