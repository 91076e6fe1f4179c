# A place is [back -1 to front 1, right -1 to left 1] within the team's rectangle.
spots:
  - {role: defender, place: [-0.8, -0.7]}
  - {role: defender, place: [-0.8, 0.7]}
  - {role: striker, place: [1, 0]}
