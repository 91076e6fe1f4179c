# A ball comes straight at him at chest height.
seconds: 2
ball: {pos: [8, 0, 1], vel: [-16, 0, 4]}
players:
  H7: {pos: [0, 0], seat: 1}
