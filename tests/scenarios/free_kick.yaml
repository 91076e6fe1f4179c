# A free kick in range. There should be a wall, and a shot over it.
mode: classic
seconds: 8
restart: {kind: free_kick, team: home, pos: [31, 4]}
players:
  H7: {pos: [28, 4]}
  A1: {pos: [50, 0]}
  A2: {pos: [36, 14]}
  A3: {pos: [38, 5]}
  A4: {pos: [38, -5]}
  A5: {pos: [36, -14]}
  A6: {pos: [30, 12]}
  A7: {pos: [30, 0]}
  A8: {pos: [28, -5]}
  A9: {pos: [30, -15]}
