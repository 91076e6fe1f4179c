# Home's midfielder stands on the ball. His striker is loose, between a defender and the goal.
seconds: 2
ball: {pos: [5.7, 0, 0]}
players:
  H5: {pos: [5, 0], seat: 1}
  H7: {pos: [25, 6], seat: 2}
  A2: {pos: [20, 8]}
  A5: {pos: [15, -6]}
