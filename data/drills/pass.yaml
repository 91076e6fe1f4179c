name: Pass
about: Find a team-mate.
order: 1
lesson: Point at your team-mate, and tap.
skill: pass
aim: team_mate
tries:
  - seconds: 6
    ball: {pos: [-7.3, 0, 0]}
    players:
      H5: {pos: [-8, 0], seat: 1}
      H7: {pos: [10, 0]}
    pads:
      - {tick: 30, seat: 1, move: [1, 0], hold: [pass]}
      - {tick: 36, seat: 1, move: [1, 0]}
      - {tick: 44, seat: 1}
  - seconds: 6
    ball: {pos: [-7.3, -6, 0]}
    players:
      H5: {pos: [-8, -6], seat: 1}
      H7: {pos: [5, 8]}
      A2: {pos: [2, -6], still: true}
    pads:
      - {tick: 30, seat: 1, move: [1, 1], hold: [pass]}
      - {tick: 36, seat: 1, move: [1, 1]}
      - {tick: 44, seat: 1}
