# The winger crosses for the striker.
seconds: 4
ball: {pos: [30, 18.3, 0]}
players:
  H6: {pos: [30, 19], facing: -90, seat: 1}
  H7: {pos: [29, 0]}
pads:
  - {tick: 0, seat: 1, hold: [lob]}
  - {tick: 3, seat: 1}
