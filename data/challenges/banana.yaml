name: The banana
about: Just after you shoot, push the stick across the ball to bend it.
order: 150
aim: {goals: 1, by: bend}
stars: [{from: 16}, {from: 21}]
one_move: true
scenario:
  away_level: rookie
  seconds: 8
  ball: {pos: [13, 9, 0]}
  players:
    H7: {pos: [12, 9], seat: 1}
    A2: {pos: [22, 6], still: true}
    A1: {pos: [36, 1]}
