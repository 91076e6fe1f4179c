name: Banana
about: Aftertouch bends the ball round corners.
order: 9
scale:
  aftertouch: {bend: 2, window: 1.5, pass_share: 2}
  ball: {lift: 1.5, most_lift: 1.9}
look:
  ball: [yellow, yellow, yellow, brown]
  trail: yellow
  flag:
    colours: {g: green, y: yellow, o: gold, b: brown}
    rows:
      - gggggggggggggggggg
      - ggggggggggggggbggg
      - gggggggggggggyyggg
      - gggggggggggggyyogg
      - ggggggggggggyyyogg
      - ggggggggggggyyyogg
      - ggggggggggyyyyoggg
      - ggbyygggyyyyyyoggg
      - gggyyyyyyyyyoogggg
      - ggggooyyyyoogggggg
      - ggggggoooogggggggg
      - gggggggggggggggggg
sounds: {shot: whizz}
