name: From the spot
about: Twelve yards, and everybody is watching.
order: 50
aim: {goals: 1, kicks: 1}
stars: [{within: 3}, {by: bend}]
one_move: true
scenario:
  mode: classic
  away_level: easy
  seconds: 6
  restart: {kind: penalty, team: home, pos: [41.5, 0]}
  players:
    H10: {pos: [39, 0], seat: 1}
    A1: {pos: [52, 0]}
