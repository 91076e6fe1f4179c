# The slide runs out just short of the ball.
seconds: 1
ball: {pos: [5.6, 0, 0]}
players:
  H2: {pos: [0, 0], seat: 1}
  A7: {pos: [6.2, 0], seat: 2}
pads:
  - {tick: 0, seat: 1, hold: [shoot]}
