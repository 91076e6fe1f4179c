about: A fair game, as good as your team-mates.
order: 3
level:
  reaction: 0.26
  think_every: 0.32
  aim_error: 1.5
  tackle_delay: 0.5
  slide_rate: 3
  presses_above: 0.7
  keeper_reaction: 0.15
  dive_speed: 9
  dive_recovery: 0.35
