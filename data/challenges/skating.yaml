name: Thin ice
about: Nobody can stop, and that includes them.
order: 240
aim: {goals: 1}
stars: [{passes: 2}, {within: 7}]
one_move: true
scenario:
  away_level: easy
  surface: frozen
  seconds: 15
  ball: {pos: [-1, 0, 0]}
  players:
    H5: {pos: [-2, 0], seat: 1}
    H7: {pos: [8, 8]}
    H4: {pos: [4, -12]}
    A2: {pos: [18, -5]}
    A3: {pos: [18, 6]}
    A1: {pos: [36, 0]}
