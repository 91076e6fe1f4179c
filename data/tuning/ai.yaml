# The players' minds. `toepoke tunables` gives each one's unit, range and meaning.

systems:
  shape: 1
  swapping: 1
  marking: 1
  support: 1
  runs: 1

shape:
  attack_length: 0.4
  attack_width: 0.8
  attack_push: 0.1
  attack_follows: 0.7
  defence_length: 0.28
  defence_width: 0.48
  defence_push: -0.09
  defence_follows: 0.6
  squeeze: 0.3
  funnel: 0
  follow_across: 0.35
  midfield_travel: 0.08
  central_pull: 0.15
  near_pull: 0.15
  near_range: 14
  end_margin: 5
  side_margin: 2.5
  look_ahead: 0.3
  defender_drops: 0.5
  midfielder_drops: 0.5
  striker_drops: -0.61
  drop_blend: 0.25
  back_defensiveness: 0.8
  front_defensiveness: 0.2
  defensiveness_swing: 0.2
  line_behind_ball: 3
  every: 0.05
  swaps_every: 0.5
  swap_worth: 11
  urgent_spots: 3
  covers_chaser: 10

style:
  depth: 0.07
  width: 0.2
  pressing: 0.5
  pressing_push: 0.03
  counter_drop: 0.11
  counter_lasts: 3
  directness: 0.4
  late_from: 0.65
  crossing: 1.6

jobs:
  backer_behind: 12
  outlet_ahead: 10
  overlaps_by: 0.06
  guard_depth: 0.25
  guard_sure_by: 0.35
  guard_within: 10
  press_line: 0.55
  stands_off: 7
  loses_patience: 9
  guard_meets_within: 14
  guard_joins_in: 0.4

carrier:
  keep: 0.15
  threat: 3.9
  in_behind: 0.45
  sets_up: 0.5
  space: 0.15
  risk: 0.5
  role_spread: 0.3
  steady: 0.25
  open_grass: 0.4
  move_it_on: 0.05
  patience: 1.5
  answer: 1
  answer_run: 0.1
  call_lasts: 1
  to_a_person: 0.15
  one_two: 0.15
  lob_cost: 0.35
  bank_cost: 0.08
  first_time_cost: 0.13
  cross: 0.7
  shot: 13
  header_handicap: 1.15
  clearance: 1.6
  dodge_cost: 0.15
  dribble_range: 4.5
  dribble_berth: 1.5
  through_lead: 7
  runners_lead: 12
  shortest_pass: 5
  longest_pass: 34
  longest_header: 18
  shortest_lob: 14
  longest_lob: 45
  duel_odds: 0.55
  line_error: 0.3
  plans_within: 0.3
  sprint_stamina: 0.15
  plan: 0.9
  crossing_place: 0.25
  spread: 0.1
  rushed: 0.48
  looks_up_for: 1.5
  pressed_within: 1.8
  nerve: 0.01
  shields: 2.5
  stroll: 0.6
  shield_odds: 0.7
  take_on: 0.7
  take_on_odds: 0.75
  takes_on_within: 5.5
  take_on_angle: 60
  burst: 0.7
  has_a_go: 2
  long_range: 26
  curl: 0.8
  curls_beyond: 17
  chips_beyond: 4.5
  chip_odds: 0.45
  heads_within: 13
  cut_back: 0.6
  commits_for: 0.33
  wind_up: 0.12
  instinct: 2.5
  flick_cost: 0.5
  hounded_within: 9
  wary: 0.1
  head_down: 0.85
  low_cross: 0.6
  swerve: 0.15
  selfish: 1.5

support:
  every: 0.35
  rays_every: 0.25
  ray_length: 15
  pulled_back: 0.8
  roam: 6
  leash: 10
  stays_out: 2.5
  lane: 0.8
  space: 1.3
  threat: 2
  spread: 1
  in_touch: 0.3
  onside: 1.5
  in_shape: 1.5
  nearby: 0.3
  as_before: 0.12
  angle: 0.5
  onside_by: 0.8
  berth: 1.8
  ease_in: 3.5
  sprints_fresh: 0.03
  sprints_tired: 1.1
  pass_pace: 19
  daylight: 25
  holds_width: 0.4
  could_shoot: 4

runs:
  in_behind: 2.5
  overlap: 2.8
  into_the_box: 3.2
  one_two: 2.2
  length: 12
  from_within: 9
  lasts: 2
  rests: 1.2
  stamina: 0.2
  mistimes: 0.5

defence:
  marks_every: 0.3
  zone: 15
  danger_reach: 12
  beaten_cost: 6
  tightness: 0.88
  goal_side: 2.2
  anticipation: 0.15
  steps_out: 5
  jockey_off: 1.8
  contested_within: 2.5
  keeps_away: 6
  near_ball: 5
  covers_within: 6
  tackle_range: 5.2
  delay_spread: 0.6
  last_ditch: 0.3
  going_past: 5
  rashness: 0.5
  second_thoughts: 0.15
  hopeless: 0.3
  helps_within: 34
  leaves_for: 0.3
  backs_off: 0.55
  leans: 1
  sold_within: 4.5
  sold_for: 0.62
  guessed_right: 0.4
  wary_for: 1.5
  duel_spread: 0.4
  same_way: 30
  tracks_within: 38
  watches_a_cross: 1.6
  contains_at: 2
  contains_for: 1.2
  dodge_sells: 1.45
  open_door: 1.2

cover:
  every: 0.3
  reach: 3
  backs_up_at: 6
  in_shape: 1
  marks: 1
  cuts_pass: 0.7
  blocks_shot: 2.8
  guards_goal: 0.5
  backs_up: 0.2
  far_to_go: 0.5
  far_from_ball: 0.3
  crowding: 0.7
  second_tackler: 1
  cuts_at: 0.7

keeper:
  near_depth: 3.9
  set_depth: 2.1
  far_depth: 7
  side_step: 5
  leaves_beyond: 0.8
  leaves_faster_than: 13
  standing_reach: 0.9
  diving_reach: 1.6
  takes_lob_above: 0.7
  takes_lob_below: 2
  dives_within: 0.3
  reads_every: 0.17
  reaction_spread: 0.6
  misjudge: 0.6
  judges_below: 20
  keeping_spread: 0.5
  sweeps: 10
  sure_by: 0.35
  smothers_within: 3.6
  closes_down: 0.3
  called_for: 0.3
  caution: 2
  looks_up: 1
  claims_within: 5.5
  in_two_minds: 1.2
  back_pedal: 2.5
  turns_in: 0.9
  back_dive: 0.4
  swerve_misjudge: 0.6
  runs_with: 0.55

set_piece:
  kick_off_pause: 1
  short_pause: 1.8
  long_pause: 3.2
  dangerous_within: 36
  stays_up: 0.38
  rooted_for: 0.2
  head_start: 0.6
  down_the_middle: 0.12
  wall_within: 32
  biggest_wall: 4
  wall_holds: 0.5
  dip_pace: 20.5
  run_up: 5
  routine: 8
  shoots_within: 29
  box_nearest: 0.45
  box_furthest: 1.7
  guards_nearest: 0.37
  guards_furthest: 1.3

tempo:
  jog: 0.5
  cruise: 0.88
  runs_within: 10
  jogs_beyond: 26
  late_by: 8
  content_within: 1.5
  changes_mind: 1.9

traits:
  dribbler_odds: 0.15
  dribbler_carries: 0.35
  playmaker_threads: 0.5
  long_shot_tries: 0.35
  hard_man_slides: 2.5
  sweeper_comes: 1.6
  sought: 0.3
  knows_himself: 0.25

bench:
  tired: 0.5
  most: 3
  away_from_ball: 30

intention:
  lasts: 7
  wing: 0.8
  switch_play: 0.3
  direct: 0.55
  patient: 0.68
  counter: 0.5
  style: 1.6
  left_open: 0.6
  score: 0.4
  whim: 0.7
  fills_box_within: 36

foresight:
  ticks: 0
  lead: 0.25
  options: 3
  horizon: 1.2
  trust: 0.04
  flair: 6
  doubt: 1
