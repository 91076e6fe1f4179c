# A booked player fouls from behind at halfway, with a team-mate of his victim about to have the ball. He is off at once.
mode: classic
seconds: 14
ball: {pos: [1.2, 0, 0]}
players:
  H9: {pos: [0, 0], seat: 2}
  H10: {pos: [3, 4]}
  A1: {pos: [50, 0]}
  A5: {pos: [25, 4]}
  A4: {pos: [-2.5, 0], seat: 1, booked: true}
pads:
  - {tick: 0, seat: 1, move: [1, 0], hold: [shoot]}
  - {tick: 3, seat: 1}
