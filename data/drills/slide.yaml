name: Slide
about: Win the ball at full stretch.
order: 7
lesson: Get close, point at the ball and tap. Mind the legs!
skill: shoot
aim: ball
tries:
  - seconds: 5
    ball: {pos: [9.3, 3, 0]}
    players:
      H2: {pos: [-3, 0], seat: 1}
      A7: {pos: [10, 3], seat: 2}
    pads:
      - {tick: 0, seat: 2, move: [-0.7, 0]}
      - {tick: 82, seat: 1, move: [0.5, 1], hold: [shoot]}
      - {tick: 88, seat: 1, move: [0.5, 1]}
