# A dribbler runs diagonally into the far wall and keeps pushing.
seconds: 4
ball: {pos: [-19.4, 15.6, 0]}
players:
  H7: {pos: [-20, 15], seat: 1}
pads:
  - {tick: 0, seat: 1, move: [1, 1]}
