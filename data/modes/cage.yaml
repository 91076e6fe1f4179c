# Lengths are in metres. The area is for whoever goes in goal for a shoot-out.
about: Three a side, small goals, no keepers. Made for two against two.
order: 3
team_size: 3
keepers: false
formation: 1-2
surface: dry
venue: street
pitch: {length: 44, width: 28, walls: true, corner_radius: 4, circle_radius: 4}
goal: {width: 3, height: 1.8, depth: 2, post_radius: 0.08}
area: {length: 5, width: 12, penalty_spot: 5}
ball_radius: 0.25

# With an open goal there is less call to shoot from far out, and more to keep a man in front of it.
tunables:
  jobs: {guard_depth: 0.45, guard_within: 4.5, guard_meets_within: 6.7, guard_sure_by: 0.4, press_line: 0.8}
  defence:
    goal_side: 2.8
    jockey_off: 2.2
    sold_for: 0.05
    contains_at: 0
    backs_off: 0.8
    last_ditch: 0.15
    leans: 0.4
    contested_within: 3.5
    tightness: 0.8
    covers_within: 13
  shape: {attack_push: 0, attack_length: 0.5, striker_drops: 0.05, defence_push: -0.06, midfielder_drops: 0}
  senses:
    shooting_range: 20
    point_blank: 3
    free_space: 7
    their_reaction: 0.17
    won_race: 0.28
    lost_race: -0.2
    their_reach: 1.15
  support: {ray_length: 9, roam: 4}
  runs: {length: 7}
  carrier:
    through_lead: 4
    runners_lead: 6
    shortest_pass: 4
    shot: 9.5
    sets_up: 1
    in_behind: 1
    open_grass: 0.15
    plan: 0.5
    nerve: 0.03
    first_time_cost: 0.15
    wary: 0.25
    hounded_within: 12
    risk: 1.3
    shields: 1.2
    clearance: 3.4
    rushed: 1.4
    threat: 2.6
    lob_cost: 0.1
    take_on: 1
    head_down: 0.5
    has_a_go: 2.2
    duel_odds: 0.72
    selfish: 0
  dribble: {too_sudden: 0.15}
  set_piece: {head_start: 0.35}
  tempo: {jog: 0.8, changes_mind: 6}
  cover: {backs_up: 0.55}
  intention: {patient: 0.5, wing: 0.85}
