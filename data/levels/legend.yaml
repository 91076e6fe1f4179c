about: Punishes every slip. It does not cheat.
order: 5
level:
  reaction: 0.12
  think_every: 0.17
  sees: 1
  whim: 0
  runs: 1
  roles: 1
  aim_error: 0
  tackle_delay: 0.1
  wind_up: 0.05
  aim_lag: 0.05
  slide_rate: 5
  presses_above: 0.2
  keeper_reaction: 0.11
  dive_speed: 10.5
  dive_recovery: 0.15
