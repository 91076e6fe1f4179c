name: Switch
about: Take over a better-placed player.
order: 8
lesson: Tap to take over the player nearest the ball, and win it.
skill: switch
aim: ball
tries:
  - seconds: 5
    ball: {pos: [13.3, 0, 0]}
    players:
      H7: {pos: [22, 10], seat: 1}
      H2: {pos: [-8, 0]}
      A7: {pos: [14, 0], seat: 2}
    pads:
      - {tick: 0, seat: 2, move: [-0.7, 0]}
      - {tick: 20, seat: 1, hold: [switch]}
      - {tick: 26, seat: 1}
      - {tick: 50, seat: 1, hold: [pass]}
