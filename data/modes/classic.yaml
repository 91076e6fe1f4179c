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

# With ten to get past and further to go, ground gained counts for more.
tunables:
  carrier: {threat: 4.6, in_behind: 2.2, sets_up: 3.5, shot: 17, cross: 1.4}
  shape: {squeeze: 0.2}
  keeper: {far_depth: 12}
