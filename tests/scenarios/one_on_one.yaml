# Through on goal, level with the post.
seconds: 4
ball: {pos: [15.8, 4, 0], vel: [7, 0, 0]}
players:
  H7: {pos: [15, 4], vel: [7, 0], seat: 1}
  A1: {pos: [35, 0]}
