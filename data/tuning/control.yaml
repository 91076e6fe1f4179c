# A person's controls. `toepoke tunables` gives each one's unit, range and meaning.
buttons:
  dead_zone: 0.1
  full_power: 0.5
  tap: 0.18
  about_to_get_it: 0.6
  kick_kept: 0.8
  move_kept: 0.2
  cancel_after: 0.25
  keeper_limit: 4
  restart_limit: 6
aim:
  pass_cone: 42
  shot_cone: 70
  slide_cone: 35
  light_share: 0.45
  in_line: 1
  right_length: 0.9
  open: 0.5
  shortest: 14
  longest: 42
  least_lead: 4
  most_lead: 13
  shot_range: 30
  aftertouch_begins: 0.35
  key_slack: 22.5
switching:
  margin: 0.6
  proves_for: 0.12
  pressing_margin: 0.85
  settles_for: 1.4
  beaten_by: 0.55
  wrong_side: 0.3
