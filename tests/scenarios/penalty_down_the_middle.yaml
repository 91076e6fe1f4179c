# A penalty with the stick left alone and shoot held for a quarter of a second.
mode: classic
seconds: 2.6
restart: {kind: penalty, team: home, pos: [41.5, 0]}
players:
  H11: {pos: [40.6, 0], seat: 1}
  A1: {pos: [52.5, 0]}
pads:
  - {tick: 30, seat: 1, hold: [shoot]}
  - {tick: 45, seat: 1}
