name: No keepers
about: The keepers come out to play, and nobody may handle the ball.
order: 4
rules: {no_keepers: true}
scale:
  carrier: {shot: 1.4}
look:
  flag:
    colours: {w: white, g: green, r: red}
    rows:
      - rrwwwwwwwwwwwwwwrr
      - wrrrwwgwgwgwwwrrrw
      - wwwrrrgwgwgwrrrwww
      - wwwwwrrrgwrrrwwwww
      - wwwwwwgrrrrgwgwwww
      - wwwwwwggrrggggwwww
      - wwwwwwgrrrrggwwwww
      - wwwwwrrrggrrrwwwww
      - wwwrrrggggggrrrwww
      - wrrrwwwggggwwwrrrw
      - rrwwwwwggggwwwwwrr
      - wwwwwwwwwwwwwwwwww
sounds: {kick_off: klaxon, goal: klaxon}
