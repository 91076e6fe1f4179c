# For a first game.
level:
  reaction: 0.5
  think_every: 0.5
  aim_error: 6
  tackle_delay: 1.4
  keeper_reaction: 0.3
  dive_speed: 5.5
  dive_recovery: 0.9
