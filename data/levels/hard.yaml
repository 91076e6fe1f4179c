# Quick to the ball.
level:
  reaction: 0.15
  think_every: 0.13
  aim_error: 0.7
  tackle_delay: 0.18
  keeper_reaction: 0.12
  dive_speed: 10
  dive_recovery: 0.25
