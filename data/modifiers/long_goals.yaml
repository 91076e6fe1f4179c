name: Long goals
about: A goal from beyond the yellow line counts double.
order: 5
rules: {long_goal: 0.24}
scale:
  carrier: {has_a_go: 1.6}
look:
  flag:
    colours: {g: forest, y: yellow}
    rows:
      - gggggggggggggggggg
      - gggggggggggyyyyggg
      - ggggggggggyyggyygg
      - ggyyggyyggggggyygg
      - gggyyyygggggggyygg
      - ggggyygggggggyyggg
      - gggyyyygggggyygggg
      - ggyyggyygggyyggggg
      - ggggggggggyygggggg
      - ggggggggggyyyyyygg
      - gggggggggggggggggg
      - gggggggggggggggggg
sounds: {kick_off: coins, double_goal: coins}
