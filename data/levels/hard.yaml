about: Quick to the ball, and finds the spare man.
order: 4
level:
  reaction: 0.17
  think_every: 0.25
  sees: 0.95
  whim: 0.08
  runs: 1
  roles: 1
  aim_error: 1
  tackle_delay: 0.2
  wind_up: 0.09
  aim_lag: 0.1
  slide_rate: 4
  presses_above: 0.4
  keeper_reaction: 0.13
  dive_speed: 9.5
  dive_recovery: 0.25
