name: Hold on with nine
about: Two sent off, one goal up, and a minute to go.
order: 300
aim: {lead: 1, completed: 3}
stars: [{conceded: 0}, {lead: 2}]
scenario:
  mode: classic
  away_level: hard
  minutes: 4
  clock: 180
  score: [1, 0]
  seconds: 180
  restart: {kind: kick_off, team: away, pos: [0, 0]}
  players:
    H1: {pos: [-50, 0]}
    H2: {pos: [-30, -20]}
    H3: {pos: [-32, -7]}
    H4: {pos: [-32, 7]}
    H5: {pos: [-30, 20]}
    H6: {pos: [-14, -20]}
    H7: {pos: [-15, -6], seat: 1}
    H8: {pos: [-15, 6]}
    H9: {pos: [-14, 20]}
    A1: {pos: [50, 0]}
    A2: {pos: [30, 20]}
    A3: {pos: [32, 7]}
    A4: {pos: [32, -7]}
    A5: {pos: [30, -20]}
    A6: {pos: [14, 20]}
    A7: {pos: [15, 6]}
    A8: {pos: [15, -6]}
    A9: {pos: [14, -20]}
    A10: {pos: [10, 3]}
    A11: {pos: [10, -3]}
