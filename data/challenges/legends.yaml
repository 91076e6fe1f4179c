name: Against the legends
about: The best there is, a goal up, with a minute and a half to see out.
order: 360
aim: {lead: 0, goals: 1}
stars: [{lead: 1}, {conceded: 0}]
scenario:
  away_level: legend
  minutes: 4
  clock: 150
  score: [0, 1]
  seconds: 240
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
