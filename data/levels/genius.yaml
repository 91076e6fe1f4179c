about: Plays its options ahead, and takes the one that went best.
order: 6
level:
  reaction: 0.15
  think_every: 0.2
  sees: 1
  whim: 0.03
  runs: 1
  roles: 1
  aim_error: 0.5
  tackle_delay: 0.14
  wind_up: 0.07
  aim_lag: 0.07
  slide_rate: 5
  presses_above: 0.2
  keeper_reaction: 0.12
  dive_speed: 10
  dive_recovery: 0.15
foresight:
  ticks: 25
# Or most of his goals would be passed in through the middle.
intention: {wing: 1.2, direct: 0.75}
