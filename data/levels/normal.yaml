about: A fair game, as good as your team-mates.
order: 3
level:
  reaction: 0.25
  think_every: 0.38
  sees: 0.8
  whim: 0.27
  runs: 1
  roles: 0
  aim_error: 2.2
  tackle_delay: 0.42
  wind_up: 0.17
  aim_lag: 0.19
  slide_rate: 3
  presses_above: 0.7
  keeper_reaction: 0.15
  dive_speed: 9
  dive_recovery: 0.35
