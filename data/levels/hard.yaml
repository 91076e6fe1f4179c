about: Quick to the ball, and finds the spare man.
order: 4
level:
  reaction: 0.18
  think_every: 0.18
  aim_error: 0.7
  tackle_delay: 0.25
  slide_rate: 4
  presses_above: 0.4
  keeper_reaction: 0.12
  dive_speed: 10
  dive_recovery: 0.25
