# A held pass, with the striker ahead and to the left.
seconds: 4
ball: {pos: [-9.3, 0, 0]}
players:
  H5: {pos: [-10, 0], seat: 1}
  H7: {pos: [2, 4]}
pads:
  - {tick: 0, seat: 1, hold: [pass]}
  - {tick: 22, seat: 1, move: [1, 0]}
