name: Press
about: Win the ball on your feet.
order: 6
lesson: Hold it down. Your player closes in and pokes the ball away.
skill: pass
aim: ball
tries:
  - seconds: 5
    ball: {pos: [9.3, 4, 0]}
    players:
      H2: {pos: [-8, -2], seat: 1}
      A7: {pos: [10, 4], seat: 2}
    pads:
      - {tick: 0, seat: 2, move: [-0.7, 0]}
      - {tick: 20, seat: 1, hold: [pass]}
