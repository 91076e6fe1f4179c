# A driven ball arrives at waist height.
seconds: 2
ball: {pos: [26, 12, 0.6], vel: [0, -22, 4.6]}
players:
  H7: {pos: [25.2, 0], seat: 1}
pads:
  - {tick: 2, seat: 1, hold: [shoot]}
  - {tick: 6, seat: 1, move: [1, 0]}
