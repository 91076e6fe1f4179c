# A place is [back -1 to front 1, right -1 to left 1] within the team's rectangle.
spots:
  - {role: keeper}
  - {role: defender, place: [-1, -0.42]}
  - {role: defender, place: [-1, 0.42]}
  - {role: midfielder, place: [0, -1]}
  - {role: midfielder, place: [0, 1]}
  - {role: striker, place: [1, -0.4]}
  - {role: striker, place: [1, 0.4]}
