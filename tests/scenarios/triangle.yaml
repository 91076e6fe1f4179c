# A person has the ball in midfield. Two team-mates should take the open angles ahead of him.
mode: classic
seconds: 5
ball: {pos: [0.6, 0, 0]}
players:
  H7: {pos: [0, 0], seat: 1}
  H6: {pos: [2, -16]}
  H8: {pos: [2, 14]}
  A7: {pos: [7, 0], still: true}
  A3: {pos: [30, 5], still: true}
  A4: {pos: [30, -5], still: true}
