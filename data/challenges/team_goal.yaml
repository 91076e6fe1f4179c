name: A team goal
about: Five passes, and then the net. Everybody gets a touch.
order: 210
aim: {goals: 1, passes: 5}
stars: [{passes: 8}, {within: 14}]
one_move: true
scenario:
  away_level: rookie
  seconds: 35
  ball: {pos: [-19, -8, 0]}
  players:
    H1: {pos: [-36, 0]}
    H2: {pos: [-20, -8], seat: 1}
    H3: {pos: [-20, 8]}
    H4: {pos: [-8, -15]}
    H5: {pos: [-8, 0]}
    H6: {pos: [-8, 15]}
    H7: {pos: [8, 0]}
    A1: {pos: [36, 0]}
    A2: {pos: [20, 8]}
    A3: {pos: [20, -8]}
    A5: {pos: [6, 3]}
