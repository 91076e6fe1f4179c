# A midfielder 31 m out, with half a sight of goal and a team-mate to either side.
mode: classic
seconds: 4
ball: {pos: [21.6, 0, 0]}
players:
  H7: {pos: [21, 0]}
  H10: {pos: [31, 12]}
  H11: {pos: [31, -12]}
  A1: {pos: [50, 0]}
  A3: {pos: [30, 1.5]}
  A4: {pos: [36, -6]}
  A2: {pos: [36, 10]}
