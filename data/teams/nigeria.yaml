name: Nigeria
short_name: NGA
about: Everybody forward, and worry about it later.
kit: {shirt: green, sleeves: white, trim: white}
second_kit: {shirt: white, trim: green}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {g: green, w: white}
  rows: [gwg]
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 90, width: 80, pressing: 50, counter_attack: 70}
ratings: {pace: 53, agility: 48, strength: 48, control: 48, passing: 48, shooting: 53, tackling: 43, keeping: 43}
players:
  - {name: Okwudiba, number: 1, role: keeper, gender: woman, build: tall, hairstyle: braids, hair: black, skin: brown,
     headwear: headscarf, headwear_colour: white, boots: white}
  - {name: Adeyanka, number: 2, role: defender, gender: woman, build: stocky, hairstyle: cornrows, hair: black,
     skin: deep, boots: yellow, ratings: {strength: 54, control: 44, shooting: 37, tackling: 52}}
  - {name: Nwachara, number: 4, role: defender, hairstyle: afro, hair: black, skin: brown, glasses: goggles,
     boots: white, ratings: {strength: 61, control: 41, shooting: 39, tackling: 61}}
  - {name: Babatoye, number: 5, role: defender, gender: woman, build: tall, hairstyle: curls, hair: black, skin: deep,
     headwear: head_guard, headwear_colour: black, boots: orange,
     ratings: {strength: 58, control: 42, shooting: 37, tackling: 58}}
  - {name: Ezenwoke, number: 3, role: defender, build: stocky, hairstyle: band, hair: black, skin: deep, face: stubble,
     ratings: {strength: 56, control: 43, shooting: 38, tackling: 58}}
  - {name: Danjuwa, number: 13, role: defender, gender: woman, hairstyle: afro, hair: black, skin: deep, boots: yellow,
     ratings: {pace: 58, strength: 59, control: 39, shooting: 38, tackling: 52}}
  - {name: Olufade, number: 7, role: midfielder, build: slight, hairstyle: band, hair: black, skin: deep, boots: white,
     trait: dribbler, ratings: {pace: 77, agility: 73, strength: 36, control: 77, passing: 59}}
  - {name: Chukwara, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: bun, hair: black,
     skin: brown, ratings: {control: 53, passing: 60}}
  - {name: Ibekwu, number: 8, role: midfielder, hairstyle: afro, hair: black, skin: deep, face: goatee,
     ratings: {control: 52, passing: 53}}
  - {name: Akinsoro, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: locs, hair: black,
     skin: deep, ratings: {control: 49, passing: 55}}
  - {name: Uzodinka, number: 14, role: midfielder, build: tall, hairstyle: mohawk, hair: black, skin: deep,
     boots: white, ratings: {control: 55, passing: 59}}
  - {name: Oyelakun, number: 15, role: midfielder, gender: woman, hairstyle: ponytail, hair: black, skin: deep,
     ratings: {control: 49, passing: 53, tackling: 49}}
  - {name: Obiakwe, number: 9, role: striker, build: tall, hairstyle: crop, hair: black, skin: deep, face: stubble,
     glasses: shades, boots: white, trait: target_man,
     ratings: {pace: 39, agility: 36, strength: 84, passing: 45, shooting: 75, tackling: 27}}
  - {name: Yakubari, number: 10, role: striker, gender: woman, build: slight, hairstyle: puffs, hair: black, skin: deep,
     boots: white, ratings: {pace: 58, passing: 44, shooting: 67, tackling: 28}}
  - {name: Emenjo, number: 16, role: striker, hairstyle: locs, hair: black, skin: deep, boots: white,
     ratings: {pace: 56, strength: 57, passing: 45, shooting: 62, tackling: 29}}
  - {name: Folarinde, number: 12, role: keeper, build: tall, hairstyle: afro, hair: black, skin: deep, face: stubble,
     headwear: headband, headwear_colour: white, ratings: {keeping: 38}}
