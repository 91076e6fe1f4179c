name: Giant goals
about: Nearly twice as wide, and higher. Spare a thought for the keepers.
order: 2
sizes: {goal_width: 1.8, goal_height: 1.4}
look:
  flag:
    colours: {n: navy, w: white, g: green, y: yellow, s: grey}
    rows:
      - nnnnnnnnnnnnnnnnnn
      - wwwwwwwwwwwwwwwwww
      - wnsnsnsnsnsnsnsnsw
      - wsnsnsnsnsnsnsnsnw
      - wnsnsnsnsnsnsnsnsw
      - wsnsnsnsnsnsnsnsnw
      - wnsnsnsnsnsnsnsnsw
      - wsnsnsnsyynsnsnsnw
      - wnsnsnsyyyysnsnsnw
      - wsnsnsnsyynsnsnsnw
      - gggggggggggggggggg
      - gggggggggggggggggg
sounds: {kick_off: gong, goal: gong}
