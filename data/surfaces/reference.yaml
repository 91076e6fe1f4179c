# A real ball (0.43 kg, radius 0.11 m) on real turf. docs/figures.md has the measurements that it is held to.
ball:
  gravity: 9.81
  air: 0.053
  slow_drag: 0.5
  fast_drag: 0.16
  crisis_begins: 8.3
  crisis_ends: 16.1
  lift: 1.5
  most_lift: 0.3
  spin_decay: 0.06
  bounce: 0.65
  bounce_grip: 0.5
  last_bounce: 0.6
  skid: 5
  slow_roll: 0.8
  fast_roll: 4.8
  slow_roll_below: 3
  fast_roll_above: 8.5
  wall_bounce: 0.65
  wall_glance: 0.8
  frame_bounce: 0.65
  net_bounce: 0.08
  net_glance: 0.2
