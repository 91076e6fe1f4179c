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
  - {name: Mittens, role: keeper, hairstyle: crop, hair: black, skin: deep, face: stubble, boots: black}
  - {name: Brickley, role: defender, hairstyle: bald, hair: brown, skin: tan, face: beard, boots: black}
  - {name: Okafell, role: defender, hairstyle: crop, hair: black, skin: brown, boots: white}
  - {name: Hollowby, role: defender, hairstyle: crop, hair: brown, skin: pale, face: moustache, boots: black}
  - {name: Tarrasco, role: defender, hairstyle: band, hair: black, skin: tan, face: goatee, boots: white}
  - {name: Kazemba, role: defender, hairstyle: mohawk, hair: black, skin: deep, boots: teal}
  - {name: Zippard, role: midfielder, hairstyle: spikes, hair: ginger, skin: pale, face: rosy, boots: black}
  - {name: Lindqvarn, role: midfielder, hairstyle: mop, hair: blond, skin: pale, boots: black}
  - {name: Adebola, role: midfielder, hairstyle: afro, hair: black, skin: deep, boots: orange}
  - {name: Vintnor, role: midfielder, hairstyle: tail, hair: blond, skin: pale, face: stubble, boots: red}
  - {name: Oyelund, role: midfielder, hairstyle: mop, hair: black, skin: brown, boots: yellow}
  - {name: Toomey, role: striker, hairstyle: quiff, hair: brown, skin: pale, boots: yellow}
  - {name: Pellegrew, role: striker, hairstyle: quiff, hair: ginger, skin: pale, face: rosy, boots: white}
