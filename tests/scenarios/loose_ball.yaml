# The ball rolls past, eight metres away.
seconds: 2
ball: {pos: [8, -4, 0], vel: [0, 6, 0]}
players:
  H7: {pos: [0, 0], seat: 1}
