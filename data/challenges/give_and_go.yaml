name: Give and go
about: Two of you and one of them. Use your friend.
order: 30
aim: {goals: 1, passes: 1}
stars: [{passes: 2}, {within: 5}]
one_move: true
scenario:
  away_level: rookie
  seconds: 12
  ball: {pos: [11, -6, 0]}
  players:
    H7: {pos: [10, -6], seat: 1}
    H5: {pos: [13, 7]}
    A2: {pos: [24, -2]}
    A1: {pos: [36, 0]}
