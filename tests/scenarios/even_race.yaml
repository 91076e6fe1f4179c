# The defender is just the nearer to a still ball.
seconds: 2
ball: {pos: [0, 0, 0]}
players:
  H7: {pos: [-10.5, 0], seat: 1}
  A2: {pos: [10, 0]}
