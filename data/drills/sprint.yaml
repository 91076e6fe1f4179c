name: Sprint
about: Get there first.
order: 4
lesson: Hold while you run, and reach the ball before time is up.
skill: sprint
aim: ball
tries:
  - seconds: 2.2
    ball: {pos: [12, 0, 0]}
    players:
      H5: {pos: [-12, 0], seat: 1}
    pads:
      - {tick: 0, seat: 1, move: [1, 0], hold: [sprint]}
  - seconds: 2.2
    ball: {pos: [-10, 7, 0]}
    players:
      H5: {pos: [10, -7], seat: 1}
    pads:
      - {tick: 0, seat: 1, move: [-1, 0.7], hold: [sprint]}
