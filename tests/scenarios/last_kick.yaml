# A tapped shot from the halfway line at an empty net, with half a second left.
seconds: 5
clock: 239.5
ball: {pos: [-2, 0, 0]}
players:
  H7: {pos: [-2.7, 0], seat: 1}
pads:
  - {tick: 0, seat: 1, hold: [shoot]}
  - {tick: 2, seat: 1}
