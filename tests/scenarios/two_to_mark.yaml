# The nearest marker to the first man is the only one who can reach the second.
mode: classic
seconds: 5
ball: {pos: [-9.4, 0, 0]}
players:
  H7: {pos: [-10, 0], seat: 1}
  H10: {pos: [20, -1]}
  H11: {pos: [20, 12]}
  A3: {pos: [23, 3]}
  A4: {pos: [23, -10]}
  A7: {pos: [-4, 0]}
