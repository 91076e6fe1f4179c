about: Rain. The ball skids on, fast and low.
order: 2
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
  bounce: 0.42
  bounce_grip: 0.2
  last_bounce: 1.2
  skid: 3.8
  slow_roll: 2
  fast_roll: 3.6
  slow_roll_below: 2
  fast_roll_above: 8.5
  wall_bounce: 0.7
  wall_glance: 0.93
  frame_bounce: 0.7
  net_bounce: 0.06
  net_glance: 0.15
