name: The last defender
about: Two of them are coming. Win it, and let nothing in.
order: 200
aim: {conceded: 0, tackles: 1}
stars: [{tackles: 2}, {goals: 1}]
scenario:
  away_level: easy
  seconds: 14
  ball: {pos: [-0.7, -4, 0]}
  players:
    H2: {pos: [-18, 0], seat: 1}
    H1: {pos: [-36, 0]}
    A7: {pos: [0, -4]}
    A5: {pos: [0, 8]}
    A1: {pos: [36, 0]}
