# A place is [back -1 to front 1, right -1 to left 1] within the team's rectangle.
spots:
  - {role: keeper}
  - {role: defender, place: [-0.85, -1]}
  - {role: defender, place: [-1, -0.33]}
  - {role: defender, place: [-1, 0.33]}
  - {role: defender, place: [-0.85, 1]}
  - {role: midfielder, place: [-0.3, -0.3]}
  - {role: midfielder, place: [-0.3, 0.3]}
  - {role: midfielder, place: [0.45, -0.9]}
  - {role: midfielder, place: [0.4, 0]}
  - {role: midfielder, place: [0.45, 0.9]}
  - {role: striker, place: [1, 0]}
