about: Gives you time on the ball.
order: 2
level:
  reaction: 0.27
  think_every: 0.5
  sees: 0.72
  whim: 0.45
  runs: 0.5
  roles: 0
  aim_error: 6
  tackle_delay: 1.9
  wind_up: 0.35
  aim_lag: 0.35
  slide_rate: 0.7
  presses_above: 0.85
  keeper_reaction: 0.18
  dive_speed: 8.2
  dive_recovery: 0.55

defence: {jockey_off: 3.1, last_ditch: 0.7, sold_for: 0.7}
jobs: {loses_patience: 15}
carrier: {hounded_within: 4}
