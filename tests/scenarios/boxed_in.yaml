# A defender alone in his area, with three opponents closing in.
seconds: 2
ball: {pos: [-30.3, 0, 0]}
players:
  H2: {pos: [-31, 0]}
  A5: {pos: [-30, 3]}
  A6: {pos: [-30, -3]}
  A7: {pos: [-33.5, 0]}
