# A tapped shot from a standing start.
seconds: 2
ball: {pos: [20, 0, 0]}
players:
  H7: {pos: [19.3, 0], seat: 1}
pads:
  - {tick: 20, seat: 1, hold: [shoot]}
  - {tick: 22, seat: 1}
