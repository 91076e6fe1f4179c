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
  jobs: {guard_depth: 0.45, guard_within: 4}
  defence: {goal_side: 2.8, jockey_off: 2.2}
  shape: {attack_push: 0, attack_length: 0.5}
  senses: {shooting_range: 20, point_blank: 3, free_space: 7}
  support: {ray_length: 9, roam: 4}
  runs: {length: 7}
  carrier: {through_lead: 4, runners_lead: 6, shortest_pass: 4, shot: 6, sets_up: 1, in_behind: 1}
  # From so near, a keeper who was off with the kick would fill the goal.
  set_piece: {head_start: 0.35}
