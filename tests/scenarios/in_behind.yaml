# The striker should run at the line and check there, so that a held pass finds him behind it and onside.
mode: classic
seconds: 5
ball: {pos: [10.6, 0, 0]}
players:
  H7: {pos: [10, 0], seat: 1}
  H10: {pos: [19, -4]}
  A1: {pos: [50, 0]}
  A3: {pos: [26, 9], still: true}
  A4: {pos: [26, -18], still: true}
