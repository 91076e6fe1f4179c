# Their man will be first to the ball by a distance.
mode: classic
seconds: 5
ball: {pos: [0, 0, 0], vel: [0, 8, 0]}
players:
  H7: {pos: [-3, 12]}
  A7: {pos: [0, -15]}
  A8: {pos: [12, -22]}
  H10: {pos: [15, -12], still: true}
