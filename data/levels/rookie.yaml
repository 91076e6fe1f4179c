about: For a first game. A child can score.
order: 1
level:
  reaction: 0.55
  think_every: 0.7
  aim_error: 6
  tackle_delay: 1.6
  slide_rate: 0.5
  presses_above: 1
  keeper_reaction: 0.3
  dive_speed: 5.5
  dive_recovery: 0.9
