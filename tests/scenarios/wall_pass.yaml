# A midfielder with open grass ahead passes square.
seconds: 1
ball: {pos: [0, 0.7, 0]}
players:
  H5: {pos: [0, 0], facing: 90, seat: 1}
  H6: {pos: [2, 18]}
pads:
  - {tick: 0, seat: 1, hold: [pass]}
  - {tick: 2, seat: 1}
