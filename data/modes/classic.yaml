# Lengths are in metres. All but the goal's are those of the Laws.
about: Eleven a side on a full pitch, with a referee.
order: 2
team_size: 11
fewest_players: 7
keepers: true
formation: 4-4-2
surface: dry
venue: stadium
laws: {offside: true, fouls: true, cards: true}
pitch: {length: 105, width: 68, walls: false, run_off: 6, circle_radius: 9.15, corner_arc: 1}
goal: {width: 10, height: 2.75, depth: 3, post_radius: 0.1}
area: {length: 16.5, width: 40.32, penalty_spot: 11, goal_area_length: 5.5, goal_area_width: 18.32}
ball_radius: 0.25

# With ten to get past and further to go, ground gained counts for more, and runs are longer and keener.
tunables:
  carrier:
    threat: 9.5
    in_behind: 1.75
    sets_up: 2.6
    shot: 34
    cross: 3
    runners_lead: 14
    has_a_go: 6.2
    plan: 1.2
    crossing_place: 0.55
    cut_back: 1.6
    lob_cost: 1.2
    keep: 0.82
    first_time_cost: 0.12
    pressed_within: 1.8
    shields: 3.8
    shield_odds: 0.63
    risk: 0.74
    open_grass: 1
    rushed: 0.95
    patience: 1.25
    head_down: 1.35
    instinct: 2.3
    heads_within: 14
    clearance: 1.7
    one_two: 0.3
    nerve: 0.02
    duel_odds: 0.42
    selfish: 4.5
    take_on: 0.6
  runs: {in_behind: 3.5, rests: 0.6, mistimes: 0.36}
  senses: {lost_race: -0.21, won_race: 0.16, their_reach: 1.2}
  shape:
    attack_push: 0.22
    attack_length: 0.5
    attack_width: 0.88
    defence_push: -0.03
    defence_width: 0.46
    central_pull: 0.1
    squeeze: 0.25
    funnel: 0.1
    midfielder_drops: -0.2
    striker_drops: 0.57
    defence_length: 0.23
  support: {threat: 3.4, in_shape: 1.4}
  defence:
    rashness: 1
    second_thoughts: 0.15
    going_past: 4
    jockey_off: 2.1
    contains_at: 0.28
    goal_side: 2.5
    tightness: 0.8
    covers_within: 7.2
  keeper: {far_depth: 12, misjudge: 0.66, claims_within: 6.05}
  cover: {backs_up_at: 4.7, backs_up: 0.15}
  craft: {cross_pace: 36}
  intention: {wing: 0.66, direct: 0.81, patient: 0.62}
  tempo: {changes_mind: 2}
  jobs: {press_line: 0.3}
  gloves: {holds_diving: 20, holds_standing: 27, parry: 0.45}
  set_piece: {dip_pace: 22, guards_nearest: 0.33}
  kick: {header_error: 1.1}
