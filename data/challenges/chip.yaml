name: Mind the gap
about: The keeper has come a long way out. What is behind?
order: 120
aim: {goals: 1, by: lob}
stars: [{within: 4.5}, {from: 20}]
one_move: true
scenario:
  seconds: 7
  ball: {pos: [14, 0, 0]}
  players:
    H7: {pos: [13, 0], seat: 1}
    A1: {pos: [24, 0], still: true}
