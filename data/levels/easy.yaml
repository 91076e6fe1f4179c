about: Gives you time on the ball.
order: 2
level:
  reaction: 0.29
  think_every: 0.55
  sees: 0.65
  whim: 0.5
  runs: 0.5
  roles: 0
  aim_error: 5
  tackle_delay: 1.0
  wind_up: 0.27
  aim_lag: 0.3
  slide_rate: 1
  presses_above: 0.85
  keeper_reaction: 0.19
  dive_speed: 8
  dive_recovery: 0.6
