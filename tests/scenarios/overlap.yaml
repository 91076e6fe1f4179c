# A winger has the ball, with his full back behind him.
mode: classic
seconds: 5
ball: {pos: [15.6, -20, 0]}
players:
  H6: {pos: [15, -20], seat: 1}
  H2: {pos: [4, -25]}
  A5: {pos: [22, -19], still: true}
  A3: {pos: [36, 0], still: true}
  A1: {pos: [50, 0], still: true}
