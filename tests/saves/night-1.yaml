# Toepoke rewrites this file after every match.
version: 1
night:
  format: league
  per_side: 2
  minutes: 45
  mode: cage
  level_teams: true
  handicaps: true
  wheel: false
  keyboard: false
date: 2026-12-31
seed: 77
people:
  - {name: "Zoë", id: 907, marker: 5, looks: {hairstyle: tail, hair: ginger, skin: pale, face: rosy}, crew: 1, here: true, turns_missed: 0}
  - {name: Gran, id: 41, marker: 16, looks: {hairstyle: mop, hair: grey, skin: brown, face: plain}, crew: 2, here: false, turns_missed: 0}
  - {marker: 1, looks: {hairstyle: afro, hair: black, skin: deep, face: plain}, crew: 2, here: true, turns_missed: 1}
matches:
  - {goals: [1, 3], winner: away, home: [{person: 1, goals: 1, shots: 9, longest_goal: 21}], away: [{person: 2, goals: 2}]}
  - {goals: [2, 2], home: [{person: 2, assists: 1, saves: 2}, {person: 3, own_goals: 1}], away: [{person: 1, woodwork: 1}]}
planned: 6
seconds_spent: 612
ended: false
