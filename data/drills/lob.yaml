name: Lob
about: Go over their heads.
order: 3
lesson: Point at your team-mate, and tap to lift it over the wall.
skill: lob
aim: team_mate
tries:
  - seconds: 7
    ball: {pos: [-11.3, 0, 0]}
    players:
      H5: {pos: [-12, 0], seat: 1}
      H7: {pos: [10, 0]}
      A2: {pos: [-2, -2.2], still: true}
      A3: {pos: [-2, -1.1], still: true}
      A4: {pos: [-2, 0.0], still: true}
      A5: {pos: [-2, 1.1], still: true}
      A6: {pos: [-2, 2.2], still: true}
    pads:
      - {tick: 30, seat: 1, move: [1, 0], hold: [lob]}
      - {tick: 36, seat: 1, move: [1, 0]}
      - {tick: 44, seat: 1}
  - seconds: 7
    ball: {pos: [-9.3, 9, 0]}
    players:
      H5: {pos: [-10, 9], seat: 1}
      H7: {pos: [12, -7]}
      A2: {pos: [-2, 0.8], still: true}
      A3: {pos: [-2, 1.9], still: true}
      A4: {pos: [-2, 3.0], still: true}
      A5: {pos: [-2, 4.1], still: true}
      A6: {pos: [-2, 5.2], still: true}
    pads:
      - {tick: 30, seat: 1, move: [1, -0.7], hold: [lob]}
      - {tick: 36, seat: 1, move: [1, -0.7]}
      - {tick: 44, seat: 1}
