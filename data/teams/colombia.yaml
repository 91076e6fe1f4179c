name: Colombia
short_name: COL
about: Short passes through the middle, and shots from anywhere.
kit: {shirt: yellow, trim: navy, shorts: navy, socks: red}
second_kit: {shirt: navy, trim: yellow}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {y: yellow, b: blue, r: red}
  rows: [y, y, b, r]
formations: {arcade: 2-2-2, classic: 4-2-3-1, cage: 1-2}
style: {depth: 60, width: 20, pressing: 40, counter_attack: 30}
ratings: {pace: 53, agility: 58, strength: 53, control: 53, passing: 53, shooting: 58, tackling: 47, keeping: 47}
players:
  - {name: Mosquerón, number: 1, role: keeper, hairstyle: crop, hair: black, skin: deep, boots: orange}
  - {name: Palenquez, number: 2, role: defender, hairstyle: bald, hair: brown, skin: pale, boots: white}
  - {name: Caicedal, number: 4, role: defender, hairstyle: bald, hair: black, skin: brown,
     ratings: {tackling: 56, strength: 57}}
  - {name: Arboledo, number: 5, role: defender, hairstyle: quiff, hair: black, skin: pale, face: goatee}
  - {name: Quiñonero, number: 3, role: defender, hairstyle: mop, hair: brown, skin: pale, boots: yellow}
  - {name: Tumaqué, number: 13, role: defender, hairstyle: mohawk, hair: black, skin: deep, boots: red,
     ratings: {pace: 58, tackling: 42}}
  - {name: Valdelomar, number: 7, role: midfielder, hairstyle: tail, hair: blond, skin: tan, face: beard}
  - {name: Restrepón, number: 6, role: midfielder, hairstyle: band, hair: black, skin: deep, boots: orange,
     ratings: {passing: 62, control: 57}}
  - {name: Cumbiano, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: brown}
  - {name: Zuluarte, number: 11, role: midfielder, hairstyle: bald, hair: blond, skin: tan}
  - {name: Montañol, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: orange}
  - {name: Guatavé, number: 15, role: midfielder, hairstyle: band, hair: brown, skin: pale, face: goatee,
     ratings: {tackling: 54, passing: 47}}
  - {name: Asprillón, number: 9, role: striker, hairstyle: afro, hair: black, skin: brown, face: moustache,
     ratings: {shooting: 67, pace: 57}}
  - {name: Rentería Paz, number: 10, role: striker, hairstyle: band, hair: black, skin: brown, face: beard}
  - {name: Lucumán, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale,
     ratings: {strength: 62, pace: 47}}
  - {name: Barranquí, number: 12, role: keeper, hairstyle: crop, hair: black, skin: deep, face: goatee, boots: red,
     ratings: {keeping: 42}}
