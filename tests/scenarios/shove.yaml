# Two players run head-on into each other and keep pushing.
seconds: 1.5
ball: {pos: [-35, 15, 0]}
players:
  H7: {pos: [-3, 0], seat: 1}
  A2: {pos: [3, 0], seat: 2}
  H2: {pos: [-34.3, 15], seat: 3}
pads:
  - {tick: 0, seat: 1, move: [1, 0]}
  - {tick: 0, seat: 2, move: [-1, 0]}
