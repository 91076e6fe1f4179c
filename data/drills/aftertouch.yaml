name: Bend it
about: Curl a shot with aftertouch.
order: 9
lesson: Shoot straight ahead, and at once push towards the goal.
skill: aftertouch
aim: goal
tries:
  - seconds: 5
    ball: {pos: [13.7, 5.8, 0]}
    players:
      H7: {pos: [13, 5.8], seat: 1}
      A2: {pos: [27, 1.3], still: true}
      A3: {pos: [27, 2.4], still: true}
    pads:
      - {tick: 20, seat: 1, move: [1, 0]}
      - {tick: 30, seat: 1, move: [1, 0], hold: [shoot]}
      - {tick: 44, seat: 1, move: [1, 0]}
      - {tick: 51, seat: 1, move: [0, -1]}
      - {tick: 90, seat: 1}
  - seconds: 5
    ball: {pos: [13.7, -5.8, 0]}
    players:
      H7: {pos: [13, -5.8], seat: 1}
      A2: {pos: [27, -1.3], still: true}
      A3: {pos: [27, -2.4], still: true}
    pads:
      - {tick: 20, seat: 1, move: [1, 0]}
      - {tick: 30, seat: 1, move: [1, 0], hold: [shoot]}
      - {tick: 44, seat: 1, move: [1, 0]}
      - {tick: 51, seat: 1, move: [0, 1]}
      - {tick: 90, seat: 1}
