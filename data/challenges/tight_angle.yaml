name: An impossible angle
about: You are almost on the goal line. One kick only.
order: 270
aim: {goals: 1, kicks: 1}
stars: [{within: 3}, {from: 14}]
one_move: true
scenario:
  away_level: easy
  seconds: 7
  ball: {pos: [32, 17, 0]}
  players:
    H7: {pos: [31.5, 18], seat: 1}
    A1: {pos: [36.5, 3]}
