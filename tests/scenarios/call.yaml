# A CPU team-mate has the ball and open grass ahead. The person's player is behind him.
seconds: 2
ball: {pos: [-4.3, 0, 0]}
players:
  H5: {pos: [-5, 0]}
  H3: {pos: [-14, 9], seat: 1}
