# In the cage, a person is closing down A2. His last man is free behind him, with an open goal behind that.
mode: cage
seconds: 1
ball: {pos: [6.4, 0, 0]}
players:
  H3: {pos: [1, 0], vel: [8, 0], seat: 1}
  A1: {pos: [14, 0]}
  A2: {pos: [7, 0]}
pads:
  - {tick: 0, seat: 1, move: [1, 0], hold: [sprint]}
