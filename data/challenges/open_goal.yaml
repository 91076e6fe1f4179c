name: Open goal
about: The keeper has gone for tea. It would be harder to miss.
order: 10
aim: {goals: 1}
stars: [{within: 3}, {from: 20}]
one_move: true
scenario:
  seconds: 8
  ball: {pos: [11, 4, 0]}
  players:
    H7: {pos: [10, 4], seat: 1}
