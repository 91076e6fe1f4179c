# Toepoke rewrites this file after every match.
version: 1
competition: {kind: league, teams: 2, return_matches: true, mode: cage, level: normal, minutes: 4}
seed: 7
results:
  - {round: 1, home: solo, away: trio, goals: [1, 0], scorers: {home: [2], away: []}}
entrants:
  - id: solo
    people: true
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [1, 1]}, {role: striker, place: [1, -1]}]
    style: {depth: 50, width: 50, pressing: 50, counter_attack: 50}
    line_up: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    team: {name: Solo, kit: {shirt: green}, players: [Ann]}
  - id: trio
    people: true
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [1, 1]}, {role: striker, place: [1, -1]}]
    style: {depth: 50, width: 50, pressing: 50, counter_attack: 50}
    line_up: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    team: {name: Trio, kit: {shirt: green}, players: [Bo, Cy, Di]}
