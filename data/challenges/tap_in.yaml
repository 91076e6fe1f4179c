name: Right on time
about: It is rolling across the box. Hit it as it comes.
order: 90
aim: {goals: 1, by: first_time}
stars: [{within: 2}, {from: 12}]
one_move: true
scenario:
  away_level: rookie
  seconds: 5
  ball: {pos: [25, -13, 0], vel: [0, 11, 0], last_touch: H4}
  players:
    H7: {pos: [21, 1], seat: 1}
    H4: {pos: [25, -14.5], still: true}
    A1: {pos: [36, -2]}
