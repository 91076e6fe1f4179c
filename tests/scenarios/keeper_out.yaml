# A7 stands on the ball outside the area, with the person's player far behind.
seconds: 2
ball: {pos: [-15.7, 0, 0]}
players:
  H1: {pos: [-35, 0]}
  H2: {pos: [10, 10], seat: 1}
  A7: {pos: [-15, 0], seat: 2}
