# A winger is at the side of the area, with no way through along the ground. The strikers should get in for his cross.
mode: classic
seconds: 5
ball: {pos: [44.6, 27, 0]}
players:
  H9: {pos: [44, 27]}
  H10: {pos: [32, -4]}
  H11: {pos: [34, 5]}
  A1: {pos: [51, 1]}
  A2: {pos: [43, 23], still: true}
  A3: {pos: [46, 14], still: true}
  A4: {pos: [40, 15], still: true}
  A5: {pos: [44.2, 24], still: true}
