# He is running onto a ball that flashes across the area at waist height.
seconds: 2
ball: {pos: [30, 6, 0.7], vel: [0, -24, 2]}
players:
  H7: {pos: [26.4, 0], vel: [9, 0], seat: 1}
pads:
  - {tick: 0, seat: 1, move: [1, 0], hold: [shoot]}
  - {tick: 1, seat: 1, move: [1, 0]}
