name: Round the wall
about: They have built a wall. Bend it round the end.
order: 220
aim: {goals: 1, kicks: 1, by: bend}
stars: [{within: 5}, {within: 3.5}]
one_move: true
scenario:
  mode: classic
  away_level: easy
  seconds: 12
  restart: {kind: free_kick, team: home, pos: [33, 5]}
  players:
    H7: {pos: [31, 5], seat: 1}
    A1: {pos: [50, 0]}
    A2: {pos: [40, 12]}
    A3: {pos: [39, 4]}
    A4: {pos: [39, -4]}
    A5: {pos: [40, -12]}
    A7: {pos: [34, 2]}
    A8: {pos: [34, -2]}
