# He taps pass at an empty goal, and it goes in. That counts as a shot on target.
mode: cage
seconds: 1.5
ball: {pos: [14, 0, 0]}
players:
  H3: {pos: [13.3, 0], seat: 1}
pads:
  - {tick: 0, seat: 1, move: [1, 0], hold: [pass]}
  - {tick: 2, seat: 1}
