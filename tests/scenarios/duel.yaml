# A7 runs at goal, and will pass H2 three metres to the side.
seconds: 4
ball: {pos: [9.2, 0, 0]}
players:
  H2: {pos: [-3, 3], seat: 1}
  A7: {pos: [10, 0], seat: 2}
