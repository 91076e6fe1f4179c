# Punishes every slip.
level:
  reaction: 0.1
  think_every: 0.08
  aim_error: 0
  tackle_delay: 0.08
  keeper_reaction: 0.1
  dive_speed: 11
  dive_recovery: 0.15
