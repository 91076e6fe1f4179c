name: Blues
short_name: BLU
kit: {shirt: blue, trim: white, shorts: white}
keeper_kit: {shirt: pink, trim: white, shorts: navy}
formations: {arcade: 2-3-1}

# From 0 to 100. A player's own `ratings` replace any of these.
ratings: {pace: 50, agility: 50, strength: 50, control: 50, passing: 50, shooting: 50, tackling: 50, keeping: 50}

# In the order of the formation's spots.
players:
  - {name: Palmqvist, hairstyle: spikes, hair: ginger, skin: pale, boots: black}
  - {name: Granitov, hairstyle: crop, hair: grey, skin: pale, boots: black}
  - {name: Mbeleko, hairstyle: afro, hair: black, skin: deep, boots: orange}
  - {name: Ferrolo, hairstyle: band, hair: brown, skin: tan, boots: red}
  - {name: Quillan, hairstyle: tail, hair: ginger, skin: tan, boots: white}
  - {name: Dashwick, hairstyle: mop, hair: blond, skin: pale, boots: black}
  - {name: Santiro, hairstyle: mohawk, hair: blond, skin: brown, boots: teal}
