name: Score from a corner
about: Switch calls another routine. Put it on a head.
order: 190
aim: {goals: 1}
stars: [{by: header}, {kicks: 2}]
one_move: true
scenario:
  mode: classic
  away_level: easy
  seconds: 14
  restart: {kind: corner, team: home, pos: [52.5, -34]}
  players:
    H6: {pos: [51, -33], seat: 1}
    H7: {pos: [44, -8]}
    H8: {pos: [38, 4]}
    H10: {pos: [44, 2]}
    H11: {pos: [43, -2]}
    A1: {pos: [51, 0]}
    A3: {pos: [47, 3]}
    A4: {pos: [47, -3]}
