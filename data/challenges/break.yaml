name: On the break
about: Their corner has come to nothing, and most of them are still admiring it.
order: 250
aim: {goals: 1}
stars: [{within: 10}, {passes: 2}]
one_move: true
scenario:
  mode: classic
  away_level: easy
  seconds: 16
  ball: {pos: [-13, 6, 0]}
  players:
    H7: {pos: [-14, 6], seat: 1}
    H10: {pos: [-2, -8]}
    H11: {pos: [-3, 16]}
    A2: {pos: [4, 2]}
    A3: {pos: [6, -9]}
    A7: {pos: [-22, 0]}
    A8: {pos: [-21, 10]}
    A1: {pos: [50, 0]}
