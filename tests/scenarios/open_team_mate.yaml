# The person's player stands over the ball, 20 m from a team-mate.
seconds: 4
ball: {pos: [-14.3, 0, 0]}
players:
  H7: {pos: [-15, 0], seat: 1}
  H5: {pos: [5.7, 0]}
