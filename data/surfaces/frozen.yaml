about: Snow on hard ground. The ball bounces high and runs and runs.
order: 4
ball:
  gravity: 17
  air: 0.053
  slow_drag: 0.4
  fast_drag: 0.16
  crisis_begins: 8.3
  crisis_ends: 16.1
  lift: 1.5
  most_lift: 0.45
  spin_decay: 0.25
  bounce: 0.7
  bounce_grip: 0.3
  last_bounce: 1
  skid: 3
  slow_roll: 1.3
  fast_roll: 2.6
  slow_roll_below: 2
  fast_roll_above: 8.5
  wall_bounce: 0.76
  wall_glance: 0.85
  frame_bounce: 0.7
  net_bounce: 0.06
  net_glance: 0.15
