# Pass, with shoot pressed for the receiver before the pass has even left.
seconds: 3
ball: {pos: [-19.3, 0, 0]}
players:
  H5: {pos: [-20, 0], seat: 1}
  H7: {pos: [-13, 7]}
pads:
  - {tick: 0, seat: 1, move: [1, 1], hold: [pass]}
  - {tick: 3, seat: 1, move: [1, 1]}
  - {tick: 6, seat: 1, move: [1, 1], hold: [shoot]}
  - {tick: 9, seat: 1, move: [1, 1]}
