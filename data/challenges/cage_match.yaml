name: King of the cage
about: Three a side, level, and a minute on the clock.
order: 280
aim: {lead: 1, completed: 1}
stars: [{lead: 2}, {conceded: 0}]
scenario:
  mode: cage
  away_level: normal
  minutes: 4
  clock: 180
  seconds: 150
  restart: {kind: kick_off, team: home, pos: [0, 0]}
  players:
    H1: {pos: [-14, 0]}
    H2: {pos: [-1, 0], seat: 1}
    H3: {pos: [-4, 7]}
    A1: {pos: [14, 0]}
    A2: {pos: [5, -5]}
    A3: {pos: [5, 5]}
