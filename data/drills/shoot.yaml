name: Shoot
about: Hit the net.
order: 2
lesson: Point at the goal. Hold for power, and let go.
skill: shoot
aim: goal
tries:
  - seconds: 6
    ball: {pos: [17.7, 0, 0]}
    players:
      H7: {pos: [17, 0], seat: 1}
    pads:
      - {tick: 30, seat: 1, move: [1, 0]}
      - {tick: 50, seat: 1, move: [1, 0], hold: [shoot]}
      - {tick: 68, seat: 1, move: [1, 0]}
  - seconds: 6
    ball: {pos: [17.7, -11, 0]}
    players:
      H7: {pos: [17, -11], seat: 1}
      A2: {pos: [27, -12], still: true}
    pads:
      - {tick: 30, seat: 1, move: [1, 0.55]}
      - {tick: 50, seat: 1, move: [1, 0.55], hold: [shoot]}
      - {tick: 68, seat: 1, move: [1, 0.55]}
