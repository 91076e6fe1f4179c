name: Beach ball
about: Big, light and bouncy. It hangs in the air, so shoot from close in.
order: 1
sizes: {ball_radius: 2.4, goal_width: 1.25}
scale:
  ball: {air: 1.6, gravity: 0.8, bounce: 1.45, slow_roll: 1.2}
  # A ball this large is hard to miss, so keepers are slower to it and cannot hold it.
  level: {dive_speed: 0.55, keeper_reaction: 1.6}
  gloves: {holds_standing: 0.5, holds_diving: 0.3}
  senses: {shooting_range: 0.85}
look:
  ball: [red, white, blue, white, yellow, white]
  flag:
    colours: {s: sky, r: red, w: white, y: yellow, b: blue, c: cream}
    rows:
      - ssssssssssssssssss
      - sssssssrrwwsssssss
      - ssssssrrrwwwssssss
      - sssssrrrrwwwbsssss
      - sssssyyrrwwbbsssss
      - sssssyyyywbbbsssss
      - sssssyywwrrbbsssss
      - sssssywwwrrrrsssss
      - sssssswwwrrrssssss
      - cccccccwwrrccccccc
      - cccccccccccccccccc
      - cccccccccccccccccc
sounds: {bounce: boing, tone: 0.75}
