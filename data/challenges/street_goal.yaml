name: Small goal, big game
about: In the cage there is no keeper, and not much goal.
order: 80
aim: {goals: 1}
stars: [{within: 4}, {from: 10}]
one_move: true
scenario:
  mode: cage
  away_level: rookie
  seconds: 10
  ball: {pos: [1, 3, 0]}
  players:
    H2: {pos: [0, 3], seat: 1}
    H3: {pos: [2, -6]}
    A1: {pos: [14, 0]}
