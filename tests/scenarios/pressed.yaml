# The carrier is closed down from the front. One winger is cut off and the other is free.
seconds: 2
ball: {pos: [0.7, 0, 0]}
players:
  H4: {pos: [6, -13]}
  H5: {pos: [0, 0]}
  H6: {pos: [6, 13]}
  A2: {pos: [4.5, -1]}
  A3: {pos: [4, -7]}
