name: One on one
about: Only the keeper to beat. Pick a corner.
order: 20
aim: {goals: 1}
stars: [{within: 3}, {from: 14}]
one_move: true
scenario:
  away_level: rookie
  seconds: 8
  ball: {pos: [15, 0, 0]}
  players:
    H7: {pos: [14, 0], seat: 1}
    A1: {pos: [36, 0]}
