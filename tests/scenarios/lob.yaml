# A tapped lob, with an opponent standing in the lane.
seconds: 4
ball: {pos: [-14.3, 0, 0]}
players:
  H5: {pos: [-15, 0], seat: 1}
  H7: {pos: [10, 0]}
  A2: {pos: [-3, 0], still: true}
pads:
  - {tick: 0, seat: 1, hold: [lob]}
  - {tick: 3, seat: 1}
