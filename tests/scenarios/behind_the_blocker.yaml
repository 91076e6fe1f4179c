# One defender stands between their striker and the goal. The spare one should get on the same line, behind him.
mode: classic
seconds: 5
ball: {pos: [34.6, 0, 0]}
players:
  H10: {pos: [34, 0], seat: 1}
  A1: {pos: [51, 0]}
  A2: {pos: [37.2, 0]}
  A3: {pos: [41, 2]}
