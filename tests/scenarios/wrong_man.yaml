# The person's player is far from an attack that his defender could meet.
seconds: 2
ball: {pos: [-10.7, 0, 0]}
players:
  H2: {pos: [-25, 0]}
  H7: {pos: [25, 0], seat: 1}
  A7: {pos: [-10, 0]}
