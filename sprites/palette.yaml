# Dark, mid, light. Darks lean to violet and lights to yellow.
cloth:
  white: [a9b4d6, eef1f8, ffffff]
  red: [b01c48, f0343c, ff7a5c]
  blue: [2440b8, 2f74f4, 70b8ff]
  yellow: [e08a1e, ffcf2e, fff59a]
  navy: [1f2150, 303a7c, 4c5ca8]
  black: [2e2a48, 484468, 706e94]
  pink: [b02a8c, f556b4, ffa0d4]
  orange: [c2481c, ff8426, ffbe5c]
  teal: [12788c, 22c4c0, 90f4e0]
  violet: [51289a, 8548dc, b98cff]
skin:
  pale: [d8846c, fcbc94, ffdcb8]
  tan: [b86a4c, e8a068, f8c48c]
  brown: [804432, b47044, d29458]
  deep: [683a30, 925a3a, b4784c]
hair:
  black: [2a2040, 403658, 6c6494]
  brown: [54282a, 86482c, b8763c]
  blond: [c8802c, f4c440, fff09c]
  ginger: [a03420, e0662a, ffa04c]
  grey: [7c7c9c, b8bcd0, eef1f8]
