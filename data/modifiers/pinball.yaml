name: Pinball
about: The ball loses nothing to a wall, a post or a body. Play the rebounds.
order: 10
scale:
  ball: {wall_bounce: 1.5, wall_glance: 1.2, frame_bounce: 1.5, bounce: 1.3, fast_roll: 0.6}
  reach: {body_bounce: 3.3, body_glance: 1.7}
  gloves: {parry: 1.4, holds_standing: 0.7, holds_diving: 0.6}
look:
  ball: [white, grey]
  trail: pink
  flag:
    colours: {k: black, p: pink, w: white, s: grey, y: yellow}
    rows:
      - kkkkkkkkkkkkkkkkkk
      - kkyykkkkkkkkkkyykk
      - kyppykkkwwkkkyppyk
      - kyppykkwwwskkyppyk
      - kkyykkkwwsskkkyykk
      - kkkkkkkksskkkkkkkk
      - kkkkkkkkkkkkkkkkkk
      - kppkkkkkkkkkkkkppk
      - kppppkkkkkkkkppppk
      - kkkppppkkkkppppkkk
      - kkkkkppkkkkppkkkkk
      - kkkkkkkkkkkkkkkkkk
sounds: {bounce: ding, tone: 1.4}
