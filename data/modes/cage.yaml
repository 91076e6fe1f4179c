# Lengths are in metres. The area is for whoever goes in goal for a shoot-out.
about: Three a side, small goals, no keepers. Made for two against two.
order: 3
team_size: 3
keepers: false
formation: 1-2
surface: dry
venue: street
pitch: {length: 44, width: 28, walls: true, corner_radius: 4, circle_radius: 4}
goal: {width: 4, height: 2, depth: 2, post_radius: 0.08}
area: {length: 5, width: 12, penalty_spot: 6}
ball_radius: 0.25
