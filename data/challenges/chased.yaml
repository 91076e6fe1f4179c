name: Hounds at your heels
about: Two defenders are right behind you. Sprint, and do not look back.
order: 140
aim: {goals: 1}
stars: [{within: 5}, {from: 14}]
one_move: true
scenario:
  away_level: easy
  seconds: 9
  ball: {pos: [-3, 5, 0]}
  players:
    H7: {pos: [-4, 5], seat: 1}
    A2: {pos: [-9, 8]}
    A3: {pos: [-9, 1]}
    A1: {pos: [36, 0]}
