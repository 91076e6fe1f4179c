# The right back has gone far up the wing with the ball. The right midfielder should fill in for him.
mode: classic
seconds: 5
ball: {pos: [30.6, -26, 0]}
players:
  H2: {pos: [30, -26], seat: 1}
  H3: {pos: [5, -8]}
  H4: {pos: [5, 8]}
  H5: {pos: [8, 24]}
  H6: {pos: [6, -24]}
  H7: {pos: [20, -8]}
  H8: {pos: [20, 8]}
  H9: {pos: [25, 24]}
  H10: {pos: [40, -5]}
  H11: {pos: [40, 5]}
