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

# Sprayed on the street's walls.
graffiti:
  - {words: No ball games, board: navy, letters: white}
  - {words: Megs!, board: violet, letters: pink}
  - {words: Next goal wins, board: red, letters: yellow}
  - {words: Top bins, board: navy, letters: teal}
  - {words: Zed woz ere, board: red, letters: orange}
  - {words: Rush goalie, board: blue, letters: white}
  - {words: Toepoke, board: violet, letters: yellow}

# Over its shops.
shops:
  - {words: Grubbo Pies, board: red, letters: white}
  - {words: Suds, board: teal, letters: navy}
  - {words: Snip Snip, board: violet, letters: yellow}
  - {words: Spokes, board: yellow, letters: navy}
  - {words: Vinyl, board: navy, letters: pink}
