name: Beat three
about: No passing. Just you, the ball, and three who want it.
order: 230
aim: {goals: 1, beaten: 3}
stars: [{within: 9}, {within: 7}]
one_move: true
scenario:
  away_level: rookie
  seconds: 14
  ball: {pos: [-7, 0, 0]}
  players:
    H7: {pos: [-8, 0], seat: 1}
    A5: {pos: [2, 1]}
    A2: {pos: [14, -3]}
    A3: {pos: [24, 3]}
    A1: {pos: [36, 0]}
