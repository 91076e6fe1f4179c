# A penalty with a person on each side. Both sticks are over, and neither may show.
mode: classic
seconds: 8
restart: {kind: penalty, team: home, pos: [41.5, 0]}
players:
  H11: {pos: [40.6, 0], seat: 1}
  A1: {pos: [52.5, 0], seat: 2}
pads:
  - {tick: 0, seat: 1, move: [0, 1]}
  - {tick: 0, seat: 2, move: [0, -1]}
