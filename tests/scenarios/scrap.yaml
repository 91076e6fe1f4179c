# Two are fighting for the ball. The rest should keep away, and one should stay back.
mode: classic
seconds: 5
ball: {pos: [0, 0, 0]}
players:
  H7: {pos: [-2, 0]}
  A7: {pos: [2, 0]}
  H8: {pos: [-2, 3.5]}
  H3: {pos: [-14, 8]}
  A1: {pos: [50, 0]}
