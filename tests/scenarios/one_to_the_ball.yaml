# A still ball, with three players at much the same distance.
seconds: 3
ball: {pos: [0, 0, 0]}
players:
  H4: {pos: [0, -11]}
  H5: {pos: [-9, 0]}
  H6: {pos: [0, 11]}
