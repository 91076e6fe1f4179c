name: Ice rink
about: Nobody can stop, and nor can the ball. Turn early.
order: 7
scale:
  movement: {acceleration: 0.36, ground_brake: 0.4}
  tackle: {slide_drag: 0.4}
  ball: {skid: 0.45, slow_roll: 0.6, fast_roll: 0.55}
look:
  ground: frozen
  tint: sky
  ball: [black]
  flag:
    colours: {s: sky, w: white}
    rows:
      - ssssssssssssssssss
      - sssssssswwssssssss
      - sssssswswwswssssss
      - sssswsswwwwsswssss
      - ssssswwswwswwsssss
      - ssssssswwwwsssssss
      - ssssssswwwwsssssss
      - ssssswwswwswwsssss
      - sssswsswwwwsswssss
      - sssssswswwswssssss
      - sssssssswwssssssss
      - ssssssssssssssssss
sounds: {kick: skate, tone: 1.25}
