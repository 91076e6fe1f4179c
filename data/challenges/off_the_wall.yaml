name: Off the wall
about: In the cage the wall is a team-mate who never wants it back.
order: 100
aim: {goals: 1, by: wall}
stars: [{within: 5}, {kicks: 2}]
one_move: true
scenario:
  mode: cage
  seconds: 12
  ball: {pos: [7, 9, 0]}
  players:
    H2: {pos: [6, 9], seat: 1}
    A1: {pos: [13, 5], still: true}
