# A point-blank shot, with the keeper almost on his line.
seconds: 1
ball: {pos: [34.3, 0.9, 0.3], vel: [24, 0, 4], last_touch: H7}
players:
  H7: {pos: [33, 0], still: true}
  A1: {pos: [37.6, 0]}
