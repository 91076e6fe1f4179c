# Their striker can see the goal. The nearer defenders should get in the way.
mode: classic
seconds: 5
ball: {pos: [33.6, 0, 0]}
players:
  H10: {pos: [33, 0], seat: 1}
  A1: {pos: [50, 0]}
  A2: {pos: [31, 4]}
  A3: {pos: [42, 7]}
  A4: {pos: [42, -7]}
