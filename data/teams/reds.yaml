name: Reds
short_name: RED
kit: {pattern: stripes, shirt: red, second: white, trim: white, shorts: navy}
second_kit: {shirt: white, trim: red, shorts: red}
keeper_kit: {shirt: yellow, trim: white, shorts: black}
formations: {arcade: 2-3-1, classic: 4-4-2, cage: 1-2}
style: {depth: 50, width: 50, pressing: 50, counter_attack: 50}

# From 0 to 100. A player's own `ratings` replace any of these.
ratings: {pace: 50, agility: 50, strength: 50, control: 50, passing: 50, shooting: 50, tackling: 50, keeping: 50}

# Each spot of the formation takes the first player left whose role suits it best.
players:
  - {name: Mittens, role: keeper, gender: woman, build: tall, hairstyle: curls, hair: black, skin: deep, boots: black}
  - {name: Brickley, role: defender, build: tall, hairstyle: bald, hair: brown, skin: tan, face: beard,
     headwear: headband, headwear_colour: white, boots: black}
  - {name: Okafell, role: defender, hairstyle: crop, hair: black, skin: brown, headwear: head_guard,
     headwear_colour: black, boots: white}
  - {name: Hollowby, role: defender, build: stocky, hairstyle: crop, hair: brown, skin: pale, face: moustache,
     boots: black}
  - {name: Tarrasco, role: defender, build: stocky, hairstyle: band, hair: black, skin: tan, face: goatee, boots: white}
  - {name: Kazemba, role: defender, gender: woman, hairstyle: locs, hair: black, skin: deep, boots: teal}
  - {name: Zippard, role: midfielder, build: stocky, hairstyle: spikes, hair: ginger, skin: pale, face: rosy,
     boots: black}
  - {name: Lindqvarn, role: midfielder, gender: woman, build: slight, hairstyle: ponytail, hair: blond, skin: pale,
     boots: black}
  - {name: Adebola, role: midfielder, hairstyle: afro, hair: black, skin: deep, glasses: goggles, boots: orange}
  - {name: Vintnor, role: midfielder, gender: woman, build: slight, hairstyle: bob, hair: blond, skin: pale,
     glasses: spectacles, boots: red}
  - {name: Oyelund, role: midfielder, build: tall, hairstyle: mop, hair: black, skin: brown, boots: yellow}
  - {name: Toomey, role: striker, gender: woman, build: tall, hairstyle: long, hair: brown, skin: pale, boots: yellow}
  - {name: Pellegrew, role: striker, hairstyle: quiff, hair: ginger, skin: pale, face: rosy, boots: white}
