about: Gives you time on the ball.
order: 2
level:
  reaction: 0.3
  think_every: 0.45
  sees: 0.7
  whim: 0.35
  runs: 0.7
  roles: 0
  aim_error: 3
  tackle_delay: 0.6
  wind_up: 0.22
  aim_lag: 0.25
  slide_rate: 1.5
  presses_above: 1
  keeper_reaction: 0.19
  dive_speed: 8
  dive_recovery: 0.6
