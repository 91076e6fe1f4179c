name: Beach ball
about: Big, light and bouncy. It hangs in the air, so shoot from close in.
order: 1
sizes: {ball_radius: 2.4}
scale:
  ball: {air: 1.8, gravity: 0.8, bounce: 1.45, slow_roll: 1.2}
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
