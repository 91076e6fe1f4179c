# The person's keeper has the ball in his hands, and a defender on either side.
seconds: 5
ball: {pos: [-33.5, 0, 0.7], held_by: H1}
players:
  H1: {pos: [-34, 0]}
  H2: {pos: [-24, -10], seat: 1}
  H3: {pos: [-24, 10]}
