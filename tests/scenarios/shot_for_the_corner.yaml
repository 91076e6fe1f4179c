# A hard, low shot from 16 m.
seconds: 1
ball: {pos: [22, 0, 0], vel: [31, 7.6, 6], last_touch: H7}
players:
  H7: {pos: [21, 0], still: true}
  A1: {pos: [35, 0]}
