name: Not a kick
about: Seven a side, and they are not to have it.
order: 290
aim: {completed: 8}
stars: [{completed: 12}, {completed: 18}]
one_move: true
scenario:
  away_level: normal
  seconds: 45
  ball: {pos: [-19, -8, 0]}
  players:
    H1: {pos: [-36, 0]}
    H2: {pos: [-20, -8], seat: 1}
    H3: {pos: [-20, 8]}
    H4: {pos: [-8, -15]}
    H5: {pos: [-8, 0]}
    H6: {pos: [-8, 15]}
    H7: {pos: [4, 0]}
    A1: {pos: [36, 0]}
    A2: {pos: [20, 8]}
    A3: {pos: [20, -8]}
    A4: {pos: [9, 15]}
    A5: {pos: [9, 0]}
    A6: {pos: [9, -15]}
    A7: {pos: [8, 3]}
