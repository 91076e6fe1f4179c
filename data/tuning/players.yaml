# Bodies and touches. `toepoke tunables` gives each one's unit, range and meaning.
movement:
  run_speed: 10
  sprint_speed: 12.5
  top_speed: 13.5
  with_ball: 0.88
  acceleration: 60
  turn_rate: 1100
  off_balance: 0.45
  ground_brake: 45
  body_radius: 0.45
  pace_spread: 0.08
  agility_spread: 0.25
  strength_spread: 0.6
stamina:
  lasts: 9
  refills: 16
  tired_below: 0.2
  dodge_cost: 0.12
  tires: 1.1
  fatigue_slows: 0.08
  fatigue_winds: 0.5
  fresh_until: 0.2
reach:
  longest_slide: 0.45
  margin: 0.08
  comfortable: 0.33
  hurry_within: 0.2
  body_radius: 0.3
  body_bounce: 0.3
  body_glance: 0.6
  own_ball_grace: 0.4
dribble:
  lead: 0.6
  interval: 0.77
  sprint_interval: 0.85
  turn_interval: 0.4
  turn_threshold: 2
  line_pull: 7
  chase_share: 0.7
  lost_beyond: 2.8
  wall_room: 1.2
  trap_above: 6
  fastest_trap: 27
  too_sudden: 0
  trap_error: 0.012
  cushion: 0.5
  dodge_speed: 12.5
  control_spread: 0.7
  closeness_spread: 0.2
kick:
  fastest: 36
  fastest_header: 24
  fastest_throw: 22
  pass_error: 1.1
  shot_error: 2.4
  height_error: 0.55
  weight_error: 1
  power_error: 0.6
  pressure_error: 0.6
  pressure_range: 4
  turned_error: 0.8
  first_time_error: 0.35
  dead_ball_error: 0.55
  skill_spread: 0.5
  power_spread: 0.08
  slowest_dive: 6
  header_error: 1.4
aftertouch:
  window: 0.3
  bend: 220
  lift: 130
  dip: 130
  pass_share: 0.3
tackle:
  poke_speed: 6
  slide_speed: 13.5
  slide_drag: 14
  slide_kick: 13
  tackling_spread: 0.5
gloves:
  holds_standing: 30
  holds_diving: 26
  fingertips: 0.88
  brush: 4
  parry: 0.7
  tips_above: 1.9
  gather_speed: 14
  keeping_spread: 0.25
  punches_within: 1.6
  punch: 15
outlook:
  reach: 1.1
  highest: 2.5
  highest_in_hands: 2.9
  control_range: 1.5
  control_speed: 5
  control_height: 0.6
