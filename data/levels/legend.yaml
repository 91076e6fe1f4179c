about: Punishes every slip. It does not cheat.
order: 5
level:
  reaction: 0.12
  think_every: 0.1
  aim_error: 0
  tackle_delay: 0.1
  slide_rate: 5
  presses_above: 0.2
  keeper_reaction: 0.1
  dive_speed: 11
  dive_recovery: 0.15
