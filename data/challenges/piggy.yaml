name: Piggy in the middle
about: Three of you, one of them. Keep it moving.
order: 70
aim: {completed: 4}
stars: [{completed: 6}, {completed: 8}]
one_move: true
scenario:
  away_level: rookie
  seconds: 20
  ball: {pos: [-7, 0, 0]}
  players:
    H5: {pos: [-8, 0], seat: 1}
    H4: {pos: [4, -9]}
    H6: {pos: [4, 9]}
    A7: {pos: [1, 0]}
