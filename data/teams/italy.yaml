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
  - {name: Saracinelli, number: 1, role: keeper, build: stocky, hairstyle: mop, hair: black, skin: pale, headwear: cap,
     headwear_colour: black, boots: yellow}
  - {name: Muraglioni, number: 2, role: defender, gender: woman, build: stocky, hairstyle: bunches, hair: black,
     skin: tan, ratings: {strength: 66, control: 51, shooting: 37, tackling: 74}}
  - {name: Ferraccio, number: 4, role: defender, build: stocky, hairstyle: crop, hair: black, skin: tan, face: stubble,
     trait: hard_man, ratings: {agility: 47, strength: 85, control: 50, shooting: 40, tackling: 90}}
  - {name: Castagnaro, number: 5, role: defender, gender: woman, build: tall, hairstyle: long, hair: brown, skin: tan,
     ratings: {strength: 62, control: 49, shooting: 35, tackling: 71}}
  - {name: Bellandrini, number: 3, role: defender, build: stocky, hairstyle: tail, hair: black, skin: tan,
     face: stubble, ratings: {strength: 64, control: 49, shooting: 34, tackling: 75}}
  - {name: Scudieri, number: 13, role: defender, gender: woman, hairstyle: curls, hair: black, skin: tan,
     headwear: bandana, ratings: {pace: 56, strength: 63, control: 49, shooting: 34, tackling: 69}}
  - {name: Tramontin, number: 7, role: midfielder, build: stocky, hairstyle: tail, hair: brown, skin: tan,
     face: moustache, headwear: headband, ratings: {control: 60, passing: 65}}
  - {name: Valsecca, number: 6, role: midfielder, gender: woman, hairstyle: bob, hair: brown, skin: tan,
     glasses: goggles, trait: playmaker, ratings: {pace: 41, control: 75, passing: 84}}
  - {name: Pennellini, number: 8, role: midfielder, build: slight, hairstyle: band, hair: black, skin: tan,
     face: moustache, ratings: {control: 61, passing: 65}}
  - {name: Orsolato, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: ponytail, hair: black,
     skin: tan, boots: yellow, ratings: {control: 62, passing: 66}}
  - {name: Montefusci, number: 14, role: midfielder, build: tall, hairstyle: cornrows, hair: black, skin: brown,
     boots: red, ratings: {control: 63, passing: 67}}
  - {name: Girandola, number: 15, role: midfielder, gender: woman, hairstyle: bun, hair: black, skin: brown,
     ratings: {control: 57, passing: 59, tackling: 68}}
  - {name: Fulminetti, number: 9, role: striker, hairstyle: tail, hair: black, skin: tan, face: stubble,
     ratings: {pace: 61, passing: 51, shooting: 70, tackling: 47}}
  - {name: Zampieron, number: 10, role: striker, gender: woman, build: tall, hairstyle: braids, hair: black, skin: tan,
     boots: white, ratings: {pace: 57, passing: 52, shooting: 65, tackling: 45}}
  - {name: Lancellaro, number: 16, role: striker, hairstyle: crop, hair: brown, skin: pale, face: stubble,
     ratings: {pace: 56, strength: 66, passing: 49, shooting: 64, tackling: 45}}
  - {name: Dalmasio, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: locs, hair: black, skin: brown,
     ratings: {keeping: 56}}
