name: On the volley
about: It is dropping out of the sky. Do not let it land.
order: 170
aim: {goals: 1, by: volley}
stars: [{from: 11}, {within: 2.5}]
one_move: true
scenario:
  away_level: rookie
  seconds: 5
  ball: {pos: [20, -14, 0.3], vel: [3, 11, 7.5], last_touch: H4}
  players:
    H7: {pos: [21, 2], seat: 1}
    H4: {pos: [19.5, -15.5], still: true}
    A1: {pos: [36, 0]}
