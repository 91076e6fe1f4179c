# How each of data/surfaces/ looks. A surface that is not listed looks like the first.
#   grass, court   four shades, from dark to light; the middle two are the mown stripes. The street has the court.
#   worn           three stages of wear, from slight to bare
#   dust           what boots throw up, and its shade
#   patches        worn places, and puddles, for each 1,000 square metres
#   rain, snow     how hard it falls, from 0 to 1
dry:
  grass: [3f9a3c, 4aa83e, 58b644, 68c44c]
  court: [5c5c74, 6c6c84, 72728a, 84849a]
  worn: [78b046, a0ac54, b49c5c]
  lines: f0f8e0
  dust: [f0f8e0, c4dca0]
  skid_marks: 2c6c30
wet:
  grass: [27784a, 2e8648, 38944c, 4ca860]
  court: [4c5474, 586080, 5e6686, 7480a0]
  worn: [4c8c48, 64844c, 6c7448]
  lines: dcf0e8
  dust: [e0f4ff, 88c0e0]
  skid_marks: 184c38
  puddles: 5
  water: [447c94, 6ca4c0, b8e4f0]
  rain: 1
muddy:
  grass: [48803a, 548c3c, 5e9842, 70a44c]
  court: [585060, 68606c, 6e6672, 807880]
  worn: [70843c, 80703c, 745434]
  lines: e4e8c8
  dust: [94703c, 54381c]
  skid_marks: 48301c
  patches: 11
  puddles: 2
  water: [54402c, 7c6c58, b8b4a4]
  rain: 0.25
frozen:
  grass: [b4cce0, c8dcec, d4e6f2, f0f8ff]
  court: [a4b0d0, bcc8e0, c4d0e6, e8f0fc]
  worn: [b8d4d8, a0c4bc, 84b09c]
  lines: 5878c8
  dust: [ffffff, 9cb4dc]
  skid_marks: 689c88
  patches: 2
  puddles: 1.5
  water: [98bce4, b0d8f8, ffffff]
  snow: 1
