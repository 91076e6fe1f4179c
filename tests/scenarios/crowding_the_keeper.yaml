# A striker stands in the keeper's face.
seconds: 6
ball: {pos: [33.5, 0, 0.7], held_by: A1}
players:
  H7: {pos: [32.5, 0], seat: 1}
  A1: {pos: [34, 0]}
  A2: {pos: [22, 9]}
  A3: {pos: [22, -9]}
  A5: {pos: [8, 0]}
