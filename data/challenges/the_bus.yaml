name: They parked the bus
about: Nine behind the ball, and all of them good.
order: 320
aim: {goals: 1}
stars: [{passes: 3}, {within: 12}]
one_move: true
scenario:
  mode: classic
  away_level: normal
  seconds: 30
  ball: {pos: [19, 0, 0]}
  players:
    H7: {pos: [18, 0], seat: 1}
    H8: {pos: [20, 12]}
    H6: {pos: [26, -24]}
    H9: {pos: [26, 24]}
    H10: {pos: [34, -5]}
    H11: {pos: [34, 6]}
    A1: {pos: [50, 0]}
    A2: {pos: [38, 16]}
    A3: {pos: [39, 5]}
    A4: {pos: [39, -5]}
    A5: {pos: [38, -16]}
    A6: {pos: [30, 14]}
    A7: {pos: [29, 4]}
    A8: {pos: [29, -5]}
    A9: {pos: [30, -14]}
