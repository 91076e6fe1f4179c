name: From downtown
about: Hold shoot for power, and do not go a step nearer than you must.
order: 110
aim: {goals: 1, from: 20}
stars: [{from: 24}, {from: 28}]
one_move: true
scenario:
  away_level: rookie
  seconds: 8
  ball: {pos: [5, 2, 0]}
  players:
    H7: {pos: [4, 2], seat: 1}
    A1: {pos: [33, 0]}
