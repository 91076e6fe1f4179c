name: Get it back
about: They have it, and you want it. Hold pass to press.
order: 40
aim: {tackles: 1}
stars: [{within: 5}, {within: 3}]
scenario:
  away_level: rookie
  seconds: 9
  ball: {pos: [8.3, 0, 0]}
  players:
    H2: {pos: [-2, 0], seat: 1}
    H1: {pos: [-36, 0]}
    A7: {pos: [9, 0]}
