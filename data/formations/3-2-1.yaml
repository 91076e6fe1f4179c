# A place is [back -1 to front 1, right -1 to left 1] within the team's rectangle.
spots:
  - {role: keeper}
  - {role: defender, place: [-0.8, -0.85]}
  - {role: defender, place: [-1, 0]}
  - {role: defender, place: [-0.8, 0.85]}
  - {role: midfielder, place: [0.2, -0.55]}
  - {role: midfielder, place: [0.2, 0.55]}
  - {role: striker, place: [1, 0]}
