# The striker's shot is on its way into an empty net.
seconds: 5
ball: {pos: [30, 0, 0], vel: [25, 0, 0], last_touch: H7}
players:
  H7: {pos: [28, 0]}
  A2: {pos: [10, 10]}
