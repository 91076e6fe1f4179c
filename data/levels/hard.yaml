about: Quick to the ball, and finds whoever is free.
order: 4
level:
  reaction: 0.2
  think_every: 0.3
  sees: 0.9
  whim: 0.15
  runs: 1
  roles: 1
  aim_error: 1.5
  tackle_delay: 0.27
  wind_up: 0.12
  aim_lag: 0.13
  slide_rate: 4
  presses_above: 0.4
  keeper_reaction: 0.14
  dive_speed: 9.5
  dive_recovery: 0.25
