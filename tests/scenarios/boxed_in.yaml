# A defender alone in his area, with four opponents closing in.
seconds: 2
ball: {pos: [-30.3, 0, 0]}
players:
  H2: {pos: [-31, 0]}
  A4: {pos: [-26.5, 0]}
  A5: {pos: [-30, 4]}
  A6: {pos: [-30, -4]}
  A7: {pos: [-34.5, 0]}
