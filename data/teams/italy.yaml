name: Italy
short_name: ITA
about: A locked door, and one chance is enough.
kit: {shirt: blue, trim: white, shorts: white}
second_kit: {shirt: white, trim: blue, shorts: blue}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {g: green, w: white, r: red}
  rows: [gwr]
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 0, width: 30, pressing: 20, counter_attack: 90}
ratings: {pace: 51, agility: 56, strength: 56, control: 56, passing: 56, shooting: 51, tackling: 62, keeping: 62}
players:
  - {name: Saracinelli, number: 1, role: keeper, hairstyle: mop, hair: black, skin: pale, boots: yellow}
  - {name: Muraglioni, number: 2, role: defender, hairstyle: band, hair: black, skin: tan, face: stubble}
  - {name: Ferraccio, number: 4, role: defender, hairstyle: crop, hair: black, skin: tan, face: stubble,
     ratings: {tackling: 71, strength: 61}}
  - {name: Castagnaro, number: 5, role: defender, hairstyle: mop, hair: brown, skin: tan}
  - {name: Bellandrini, number: 3, role: defender, hairstyle: tail, hair: black, skin: tan, face: stubble}
  - {name: Scudieri, number: 13, role: defender, hairstyle: tail, hair: black, skin: tan, face: goatee,
     ratings: {pace: 56, tackling: 56}}
  - {name: Tramontin, number: 7, role: midfielder, hairstyle: tail, hair: brown, skin: tan, face: moustache}
  - {name: Valsecca, number: 6, role: midfielder, hairstyle: quiff, hair: brown, skin: tan,
     ratings: {passing: 66, control: 61}}
  - {name: Pennellini, number: 8, role: midfielder, hairstyle: band, hair: black, skin: tan, face: moustache}
  - {name: Orsolato, number: 11, role: midfielder, hairstyle: mop, hair: black, skin: tan, boots: yellow}
  - {name: Montefusci, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: brown, boots: red}
  - {name: Girandola, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: brown, face: goatee,
     ratings: {tackling: 68, passing: 51}}
  - {name: Fulminetti, number: 9, role: striker, hairstyle: tail, hair: black, skin: tan, face: stubble,
     ratings: {shooting: 60, pace: 56}}
  - {name: Zampieron, number: 10, role: striker, hairstyle: quiff, hair: black, skin: tan, boots: white}
  - {name: Lancellaro, number: 16, role: striker, hairstyle: crop, hair: brown, skin: pale, face: stubble,
     ratings: {strength: 66, pace: 46}}
  - {name: Dalmasio, number: 12, role: keeper, hairstyle: mohawk, hair: black, skin: brown,
     ratings: {keeping: 56}}
