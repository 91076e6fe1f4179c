about: For a first game. A child can score.
order: 1
level:
  reaction: 0.6
  think_every: 0.8
  sees: 0.4
  whim: 1.2
  runs: 0.2
  roles: 0
  aim_error: 10
  tackle_delay: 1.6
  wind_up: 0.4
  aim_lag: 0.45
  slide_rate: 0.5
  presses_above: 1
  keeper_reaction: 0.36
  dive_speed: 5
  dive_recovery: 0.9
