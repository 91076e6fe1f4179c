name: Low gravity
about: Football on the moon. Lobs float, and the ball bounces for ever.
order: 3
scale:
  ball: {gravity: 0.35, bounce: 1.3}
  craft: {lob_hang: 2, cross_hang: 2.5}
look:
  tint: navy
  trail: sky
  flag:
    colours: {n: navy, w: white, c: cream, g: grey}
    rows:
      - nnnnnnnnnnnnnnnnnn
      - nnwnnnnccccnnnnnnn
      - nnnnnnccccnnnnnwnn
      - nnnnnccccnnnnnnnnn
      - nnnnncccnnnnwnnnnn
      - nnnnncccnnnnnnnnnn
      - nwnnnccccnnncnnnnn
      - nnnnnnccccccnnnnwn
      - nnnnnnnccccnnnnnnn
      - nnnnnnnnnnnnnnnnnn
      - ggggnnnnnnnnnngggg
      - gggggggggggggggggg
sounds: {kick: bloop}
