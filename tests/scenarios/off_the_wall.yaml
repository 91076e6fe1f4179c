# The lane to the striker is shut, and the wall is open.
mode: cage
seconds: 5
ball: {pos: [-7.4, 9, 0]}
players:
  H2: {pos: [-8, 9]}
  H3: {pos: [8, 9], seat: 1}
  A1: {pos: [18, 0], still: true}
  A2: {pos: [-5.3, 8.7], still: true}
  A3: {pos: [-5.5, 7], still: true}
