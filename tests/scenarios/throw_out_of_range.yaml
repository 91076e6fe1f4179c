# A person's throw-in. Up and to the right, every team-mate is out of range.
mode: classic
seconds: 20
restart: {kind: throw_in, team: home, pos: [25, -34]}
players:
  H1: {pos: [-43.1, 0.9]}
  H2: {pos: [0.4, -18.2]}
  H3: {pos: [0.3, -4.3]}
  H4: {pos: [0.2, 9.3]}
  H5: {pos: [1.5, 22.2]}
  H6: {pos: [35.1, 6.1]}
  H7: {pos: [17.6, 4.2]}
  H8: {pos: [28.9, 16.4]}
  H9: {pos: [30.7, -3.8], seat: 1}
  H10: {pos: [30.3, -6.1]}
  H11: {pos: [28.2, 13.7]}
  A1: {pos: [49.5, 1.8]}
  A2: {pos: [29.2, 8.5]}
  A3: {pos: [26.9, 19.0]}
  A4: {pos: [33.2, -4.9]}
  A5: {pos: [29.6, -6.9]}
  A6: {pos: [16.1, 22.4]}
  A7: {pos: [30.4, 5.4]}
  A8: {pos: [26.1, -1.1]}
  A9: {pos: [18.3, -16.4]}
  A10: {pos: [-17.8, 8.6]}
  A11: {pos: [-19.1, -6.8]}
