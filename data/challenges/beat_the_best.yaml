name: The best in the world
about: One on one, with a legend in goal and another at your back.
order: 330
aim: {goals: 1}
stars: [{within: 4}, {from: 15}]
one_move: true
scenario:
  away_level: legend
  seconds: 7
  ball: {pos: [11, -7, 0]}
  players:
    H7: {pos: [10, -7], seat: 1}
    A2: {pos: [6, -3]}
    A1: {pos: [36, 0]}
