name: Dodge
about: Side-step a defender.
order: 5
lesson: Run at the defender, tap while you point to one side, and score.
skill: switch
aim: goal
tries:
  - seconds: 8
    ball: {pos: [10.7, 0, 0]}
    players:
      H7: {pos: [10, 0], seat: 1}
      A2: {pos: [20, 0], still: true}
    pads:
      - {tick: 10, seat: 1, move: [1, 0]}
      - {tick: 55, seat: 1, move: [0, 1], hold: [switch]}
      - {tick: 63, seat: 1, move: [1, 0]}
      - {tick: 120, seat: 1, move: [1, 0], hold: [shoot]}
      - {tick: 134, seat: 1, move: [1, 0]}
