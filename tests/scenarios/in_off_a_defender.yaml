# A pass that runs parallel to the goal line hits a defender and turns into his net: an own goal.
seconds: 1.5
ball: {pos: [36, 8, 0], vel: [0, -22, 0], last_touch: H7}
players:
  H7: {pos: [36, 9], still: true}
  A2: {pos: [35.7, 2], still: true}
