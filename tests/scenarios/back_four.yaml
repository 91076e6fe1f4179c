# A striker loiters behind the back four. They should hold their line and leave him offside.
mode: classic
seconds: 5
ball: {pos: [0.6, 0, 0]}
players:
  H7: {pos: [0, 0], seat: 1}
  H10: {pos: [36, 4], still: true}
  H11: {pos: [22, -7], still: true}
  A1: {pos: [50, 0]}
  A2: {pos: [16, 14]}
  A3: {pos: [30, 5]}
  A4: {pos: [22, -5]}
  A5: {pos: [27, -14]}
  A7: {pos: [9, 0], still: true}
