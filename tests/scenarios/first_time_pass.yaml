# Pass is tapped a quarter of a second before the ball arrives.
seconds: 2.5
ball: {pos: [-10, 0, 0], vel: [18, 0, 0]}
players:
  H5: {pos: [0, 0], seat: 1}
  H7: {pos: [0, 14]}
pads:
  - {tick: 4, seat: 1, move: [0, 1], hold: [pass]}
  - {tick: 8, seat: 1, move: [0, 1]}
