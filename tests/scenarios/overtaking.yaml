# The striker's way upfield lies straight through the carrier.
seconds: 2.5
ball: {pos: [0.6, 0, 0]}
players:
  H5: {pos: [0, 0], seat: 1}
  H7: {pos: [-10, 0]}
