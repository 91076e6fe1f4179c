# With half a second left he passes the ball into an empty goal. The whistle waits for it.
mode: cage
seconds: 1.5
clock: 239.5
ball: {pos: [14, 0, 0]}
players:
  H3: {pos: [13.3, 0], seat: 1}
pads:
  - {tick: 0, seat: 1, move: [1, 0], hold: [pass]}
  - {tick: 2, seat: 1}
