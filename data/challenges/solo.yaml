name: From your own half
about: One player, the length of the pitch, and four to get past.
order: 340
aim: {goals: 1, beaten: 4}
stars: [{within: 13}, {within: 11}]
one_move: true
scenario:
  away_level: rookie
  seconds: 18
  ball: {pos: [-23, 0, 0]}
  players:
    H5: {pos: [-24, 0], seat: 1}
    A7: {pos: [-14, 1]}
    A5: {pos: [-2, -3]}
    A4: {pos: [8, 4]}
    A2: {pos: [18, -2]}
    A3: {pos: [25, 3]}
    A1: {pos: [36, 0]}
