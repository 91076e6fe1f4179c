# What any footballer can do, whoever moves him. `toepoke tunables` gives each one's unit, range and meaning.

senses:
  their_reaction: 0.2
  their_reach: 1.1
  lost_race: -0.14
  won_race: 0.18
  free_space: 9
  shooting_range: 34
  point_blank: 6
  chance_share: 0.35
  their_speed: 10.5
  few_to_beat: 4
  shot_pace: 28

craft:
  pass_arrival: 14
  pass_lead: 0.6
  space_arrival: 8
  wall_margin: 1.8
  dodge_angle: 70
  lob_hang: 0.85
  lob_pace: 55
  lob_height: 0.7
  cross_height: 1.3
  softest_shot: 24
  hardest_shot: 36
  shot_rise: 0.5
  inside_post: 0.9
  chip_height: 0.45
  header_height: 1.9
  cross_hang: 0.4
  cross_pace: 36
  chip_clears: 3.5

meeting:
  latest: 0.8
  soon: 1
  stick: 0.6
  momentum: 0.5
  square: 0.2
  unchallenged: 2
  challenged_within: 0.4
  low: 1.2
  highest_trap: 1.5
  as_sent: 1.6
  target_range: 9
  stretches_within: 0.4
  haste: 1.25
  full_desire_within: 1.1
  no_desire_beyond: 1.7
  tug: 0.35
  tug_fades: 0.5
  receiver_priority: 0.6
  sprint_within: 0.6

defence:
  berth: 1.8
  stand_off: 0.9
  slide_lead: 0.2

set_piece:
  longest_throw: 22
