# A place is [back -1 to front 1, right -1 to left 1] within the team's rectangle.
spots:
  - {role: defender, place: [-1, 0]}
  - {role: striker, place: [0.8, -0.8]}
  - {role: striker, place: [0.8, 0.8]}
