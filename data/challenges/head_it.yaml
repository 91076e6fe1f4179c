name: Use your head
about: The cross is on its way. Go and meet it.
order: 130
aim: {goals: 1, by: header}
stars: [{within: 2}, {from: 8}]
one_move: true
scenario:
  away_level: rookie
  seconds: 5
  ball: {pos: [30, -19, 0.3], vel: [-0.5, 17, 7.6], last_touch: H4}
  players:
    H7: {pos: [25, 1], seat: 1}
    H4: {pos: [30, -20.5], still: true}
    A1: {pos: [36.5, -2]}
