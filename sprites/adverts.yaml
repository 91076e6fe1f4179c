# The sponsors on the walls, all invented. Colours are cloth from palette.yaml.
adverts:
  - {words: Fizzwhop, board: red, letters: white}
  - {words: Grubbo Pies, board: white, letters: navy}
  - {words: Zoomlet, board: violet, letters: yellow}
  - {words: Welly Wax, board: yellow, letters: navy}
  - {words: Snorko!, board: blue, letters: white}
  - {words: Mudbegone, board: navy, letters: teal}
  - {words: Oi! Socks, board: orange, letters: white}
  - {words: Plonkair, board: teal, letters: navy}
