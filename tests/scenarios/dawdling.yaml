# The person's player stands on the ball.
seconds: 3
ball: {pos: [0.7, 0, 0]}
players:
  H7: {pos: [0, 0], seat: 1}
  A2: {pos: [10, 3]}
