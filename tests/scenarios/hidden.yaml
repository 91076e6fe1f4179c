# The striker is hidden behind an opponent, who is a little to the left of the lane.
mode: classic
seconds: 5
ball: {pos: [0.6, 0, 0]}
players:
  H7: {pos: [0, 0], seat: 1}
  H10: {pos: [18, 0]}
  A7: {pos: [9, 0.5], still: true}
  A3: {pos: [35, 15], still: true}
  A4: {pos: [35, -15], still: true}
