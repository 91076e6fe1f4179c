# The ball is beyond even a stretched leg, and with an opponent coming he has no time for another step.
seconds: 1
ball: {pos: [2.3, 0, 0]}
players:
  H7: {pos: [0, 0], seat: 1}
  A2: {pos: [2.3, 3.3]}
pads:
  - {tick: 0, seat: 1, move: [1, 0], hold: [shoot]}
  - {tick: 1, seat: 1, move: [1, 0]}
