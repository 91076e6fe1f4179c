# Toepoke rewrites this file after every match.
version: 1
pairs:
  - {first: 41, second: 907, against: [3, 1, 2], together: [4, 0, 1]}
profiles:
  - name: "Zoë"
    id: 907
    marker: 5
    looks: {hairstyle: tail, hair: ginger, skin: pale, face: rosy}
    assists: light
    handicap: 2
    team: brazil
    keyboard: {up: Up, down: Down, left: Left, right: Right, pass: Z, shoot: C, lob: V, sprint: Shift, switch: Space}
    pad: {up: up, down: down, left: left, right: right, pass: b, shoot: a, lob: x, sprint: rb, switch: y}
    rating: 1184
    record: [6, 1, 4]
    goals: 17
    streak: -2
    best_streak: 4
  - name: Gran
    id: 41
    marker: 16
    looks: {hairstyle: mop, hair: grey, skin: brown, face: plain}
    assists: full
    handicap: 0
    rating: 931
    record: [7, 1, 3]
    goals: 5
    streak: 2
    best_streak: 2
whole: true
