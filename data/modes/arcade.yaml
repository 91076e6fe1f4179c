# Seven a side between walls: no whistle, and the ball never leaves play. Lengths are in metres.
team_size: 7
surface: dry
pitch: {length: 76, width: 48, walls: true, corner_radius: 6, circle_radius: 7}
goal: {width: 10, height: 2.75, depth: 3, post_radius: 0.1}
area: {length: 12, width: 28}
ball_radius: 0.25
