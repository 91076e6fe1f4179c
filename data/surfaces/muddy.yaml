about: Heavy going. The ball drops dead and passes hold up.
order: 3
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
  bounce: 0.28
  bounce_grip: 0.9
  last_bounce: 1.6
  skid: 11
  slow_roll: 4.6
  fast_roll: 8.5
  slow_roll_below: 2
  fast_roll_above: 8.5
  wall_bounce: 0.6
  wall_glance: 0.85
  frame_bounce: 0.7
  net_bounce: 0.06
  net_glance: 0.15
