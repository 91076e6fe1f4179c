name: Three on two
about: You have the spare player. Find out who it is.
order: 160
aim: {goals: 1}
stars: [{passes: 2}, {within: 6}]
one_move: true
scenario:
  away_level: easy
  seconds: 12
  ball: {pos: [1, 0, 0]}
  players:
    H5: {pos: [0, 0], seat: 1}
    H4: {pos: [3, -13]}
    H6: {pos: [3, 13]}
    A2: {pos: [18, -5]}
    A3: {pos: [18, 5]}
    A1: {pos: [36, 0]}
