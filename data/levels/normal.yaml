about: A fair game, as good as your team-mates.
order: 3
level:
  reaction: 0.23
  think_every: 0.32
  sees: 0.85
  whim: 0.2
  runs: 1
  roles: 0
  aim_error: 1.5
  tackle_delay: 0.3
  wind_up: 0.14
  aim_lag: 0.16
  slide_rate: 3
  presses_above: 0.7
  keeper_reaction: 0.15
  dive_speed: 9
  dive_recovery: 0.35
