about: Gives you time on the ball.
order: 2
level:
  reaction: 0.38
  think_every: 0.48
  aim_error: 3.5
  tackle_delay: 0.9
  slide_rate: 1.5
  presses_above: 1
  keeper_reaction: 0.21
  dive_speed: 7.5
  dive_recovery: 0.6
