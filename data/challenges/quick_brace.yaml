name: Two in a hurry
about: A whole side, a weak opponent, and no time to waste.
order: 180
aim: {goals: 1}
stars: [{goals: 2}, {goals: 3}]
scenario:
  away_level: rookie
  seconds: 75
  restart: {kind: kick_off, team: home, pos: [0, 0]}
  players:
    H1: {pos: [-36, 0]}
    H2: {pos: [-20, -8]}
    H3: {pos: [-20, 8]}
    H4: {pos: [-8, -15]}
    H5: {pos: [-8, 0]}
    H6: {pos: [-8, 15]}
    H7: {pos: [-1, 0], seat: 1}
    A1: {pos: [36, 0]}
    A2: {pos: [20, 8]}
    A3: {pos: [20, -8]}
    A4: {pos: [9, 15]}
    A5: {pos: [9, 0]}
    A6: {pos: [9, -15]}
    A7: {pos: [8, 3]}
