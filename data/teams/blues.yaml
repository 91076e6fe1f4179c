name: Blues
short_name: BLU
kit: {shirt: blue, trim: white, shorts: white}
second_kit: {pattern: hoops, shirt: yellow, second: navy, trim: navy, shorts: navy}
keeper_kit: {shirt: pink, trim: white, shorts: navy}
formations: {arcade: 2-3-1, classic: 4-4-2, cage: 1-2}
style: {depth: 50, width: 50, pressing: 50, counter_attack: 50}

# From 0 to 100. A player's own `ratings` replace any of these.
ratings: {pace: 50, agility: 50, strength: 50, control: 50, passing: 50, shooting: 50, tackling: 50, keeping: 50}

# Each spot of the formation takes the first player left whose role suits it best.
players:
  - {name: Palmqvist, role: keeper, build: tall, hairstyle: spikes, hair: ginger, skin: pale, face: rosy, boots: black}
  - {name: Granitov, role: defender, hairstyle: crop, hair: grey, skin: pale, face: moustache, boots: black}
  - {name: Mbeleko, role: defender, gender: woman, build: tall, hairstyle: cornrows, hair: black, skin: deep,
     headwear: head_guard, headwear_colour: black, boots: orange}
  - {name: Stonnard, role: defender, build: stocky, hairstyle: bald, hair: brown, skin: brown, face: beard,
     boots: black}
  - {name: Ekwall, role: defender, gender: woman, build: stocky, hairstyle: curls, hair: blond, skin: pale,
     boots: white}
  - {name: Tunbrae, role: defender, hairstyle: crop, hair: ginger, skin: pale, face: stubble, headwear: bandana,
     boots: black}
  - {name: Ferrolo, role: midfielder, build: slight, hairstyle: band, hair: brown, skin: tan, face: goatee, boots: red}
  - {name: Quillan, role: midfielder, gender: woman, hairstyle: bun, hair: ginger, skin: tan, boots: white}
  - {name: Dashwick, role: midfielder, build: stocky, hairstyle: mop, hair: blond, skin: pale, glasses: goggles,
     boots: black}
  - {name: Marisco, role: midfielder, gender: woman, build: slight, hairstyle: bob, hair: black, skin: tan,
     boots: yellow}
  - {name: Vellacott, role: midfielder, build: tall, hairstyle: spikes, hair: brown, skin: tan, face: stubble,
     boots: orange}
  - {name: Santiro, role: striker, gender: woman, build: slight, hairstyle: locs, hair: blond, skin: brown,
     headwear: headband, boots: teal}
  - {name: Akinyoro, role: striker, hairstyle: locs, hair: black, skin: deep, boots: white}
