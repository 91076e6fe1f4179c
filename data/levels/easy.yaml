about: Gives you time on the ball.
order: 2
level:
  reaction: 0.27
  think_every: 0.4
  sees: 0.75
  whim: 0.3
  runs: 0.8
  roles: 0
  aim_error: 2.5
  tackle_delay: 0.5
  wind_up: 0.2
  aim_lag: 0.22
  slide_rate: 1.5
  presses_above: 0.85
  keeper_reaction: 0.17
  dive_speed: 8.5
  dive_recovery: 0.6
