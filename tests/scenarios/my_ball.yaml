# A person and a nearer CPU team-mate could both get to the ball.
mode: classic
seconds: 5
ball: {pos: [0, 0, 0]}
players:
  H7: {pos: [-17, 0], seat: 1, vel: [10,0]}
  H8: {pos: [0, 14]}
  A7: {pos: [45, 0]}
