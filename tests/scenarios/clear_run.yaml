# Only the keeper to beat, from the halfway line.
seconds: 6
ball: {pos: [0.7, 4, 0]}
players:
  H7: {pos: [0, 4]}
  A1: {pos: [34, 0]}
