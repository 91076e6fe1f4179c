# He is running past a still ball that is beyond even a stretched leg.
seconds: 1
ball: {pos: [1, 1.75, 0]}
players:
  H7: {pos: [0, 0], vel: [10, 0], seat: 1}
pads:
  - {tick: 0, seat: 1, move: [1, 0], hold: [shoot]}
  - {tick: 1, seat: 1, move: [1, 0]}
