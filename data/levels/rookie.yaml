about: For a first game. A child can score.
order: 1
level:
  reaction: 0.29
  think_every: 0.57
  sees: 0.65
  whim: 0.5
  runs: 0.05
  roles: 0
  aim_error: 11.5
  tackle_delay: 3
  wind_up: 0.8
  aim_lag: 0.7
  slide_rate: 0.1
  presses_above: 1
  keeper_reaction: 0.22
  dive_speed: 7
  dive_recovery: 0.8

# He backs off and lets a dribbler come. That costs little against a side that passes, and is what a child needs.
defence: {jockey_off: 4.3, last_ditch: 1, covers_within: 0, near_ball: 1, backs_off: 1, sold_for: 1.3}
jobs: {loses_patience: 30}
cover: {backs_up: 0, backs_up_at: 9, second_tackler: 3, blocks_shot: 0}
# And he dawdles on the ball, even with somebody running at him.
carrier: {hounded_within: 0}
