name: Reds
short_name: RED
kit: {pattern: stripes, shirt: red, second: white, trim: white, shorts: navy}
keeper_kit: {shirt: yellow, trim: white, shorts: black}
formations: {arcade: 2-3-1}

# From 0 to 100. A player's own `ratings` replace any of these.
ratings: {pace: 50, agility: 50, strength: 50, control: 50, passing: 50, shooting: 50, tackling: 50, keeping: 50}

# In the order of the formation's spots.
players:
  - {name: Mittens, hairstyle: crop, hair: black, skin: deep, boots: black}
  - {name: Brickley, hairstyle: bald, hair: brown, skin: tan, boots: black}
  - {name: Okafell, hairstyle: crop, hair: black, skin: brown, boots: white}
  - {name: Zippard, hairstyle: spikes, hair: ginger, skin: pale, boots: black}
  - {name: Lindqvarn, hairstyle: mop, hair: blond, skin: pale, boots: black}
  - {name: Adebola, hairstyle: afro, hair: black, skin: deep, boots: orange}
  - {name: Toomey, hairstyle: quiff, hair: brown, skin: pale, boots: yellow}
