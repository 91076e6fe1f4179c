name: Round the cones
about: They will not move, but you must. Go close past each, and score.
order: 60
aim: {goals: 1, beaten: 3}
stars: [{beaten: 4}, {within: 6}]
one_move: true
scenario:
  seconds: 12
  ball: {pos: [1, 0, 0]}
  players:
    H7: {pos: [0, 0], seat: 1}
    A2: {pos: [7, 1.6], still: true}
    A3: {pos: [13, -1.6], still: true}
    A4: {pos: [19, 1.6], still: true}
    A5: {pos: [25, -1.6], still: true}
