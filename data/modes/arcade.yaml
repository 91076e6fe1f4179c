# Lengths are in metres.
about: Seven a side between walls. No whistle, no stoppages.
order: 1
team_size: 7
keepers: true
formation: 2-3-1
surface: dry
venue: ground
pitch: {length: 76, width: 48, walls: true, corner_radius: 6, circle_radius: 7}
goal: {width: 10, height: 2.75, depth: 3, post_radius: 0.1}
area: {length: 12, width: 28, penalty_spot: 11, goal_area_length: 4.5, goal_area_width: 16.5}
ball_radius: 0.25

# With no offside, a side that pours forward is soon punished.
tunables:
  shape: {attack_push: 0.06}
