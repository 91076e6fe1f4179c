# A striker 22 m out is slid down from behind, with another defender at his shoulder. He had more than the keeper to
# beat, so it is a yellow.
mode: classic
seconds: 1
ball: {pos: [-30.7, 0, 0], last_touch: A10}
players:
  A10: {pos: [-30, 0], facing: 180, seat: 2}
  H3: {pos: [-28, 0], vel: [-6, 0], seat: 1}
  H1: {pos: [-50, 0]}
  H4: {pos: [-29.5, 1.5]}
pads:
  - {tick: 0, seat: 1, move: [-1, 0], hold: [shoot]}
