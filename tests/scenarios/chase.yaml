# A defender starts eight metres behind a dribbler.
seconds: 3
ball: {pos: [-19.2, 0, 0]}
players:
  H7: {pos: [-20, 0], seat: 1}
  A2: {pos: [-28, 0], seat: 2}
