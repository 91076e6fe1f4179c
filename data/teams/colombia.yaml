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
  - {name: Mosquerón, number: 1, role: keeper, gender: woman, build: tall, hairstyle: bun, hair: black, skin: deep,
     boots: orange, trait: sweeper_keeper, ratings: {pace: 71, passing: 73, keeping: 57}}
  - {name: Palenquez, number: 2, role: defender, hairstyle: bald, hair: brown, skin: pale, boots: white,
     ratings: {strength: 58, control: 47, shooting: 46, tackling: 57}}
  - {name: Caicedal, number: 4, role: defender, gender: woman, build: stocky, hairstyle: locs, hair: black, skin: brown,
     ratings: {strength: 64, control: 50, shooting: 45, tackling: 62}}
  - {name: Arboledo, number: 5, role: defender, build: tall, hairstyle: quiff, hair: black, skin: pale, face: goatee,
     ratings: {strength: 63, control: 49, shooting: 46, tackling: 56}}
  - {name: Quiñonero, number: 3, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: brown,
     skin: pale, boots: yellow, ratings: {strength: 60, control: 50, shooting: 44, tackling: 62}}
  - {name: Tumaqué, number: 13, role: defender, hairstyle: mohawk, hair: black, skin: deep, boots: red,
     ratings: {pace: 58, strength: 59, control: 45, shooting: 42, tackling: 54}}
  - {name: Valdelomar, number: 7, role: midfielder, build: slight, hairstyle: tail, hair: blond, skin: tan, face: beard,
     trait: playmaker, ratings: {pace: 44, control: 75, passing: 84}}
  - {name: Restrepón, number: 6, role: midfielder, gender: woman, hairstyle: curls, hair: black, skin: deep,
     glasses: spectacles, boots: orange, trait: long_shot, ratings: {control: 59, passing: 61, shooting: 89}}
  - {name: Cumbiano, number: 8, role: midfielder, build: stocky, hairstyle: crop, hair: black, skin: brown,
     ratings: {control: 57, passing: 58}}
  - {name: Zuluarte, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: blond,
     skin: tan, ratings: {control: 57, passing: 62}}
  - {name: Montañol, number: 14, role: midfielder, build: tall, hairstyle: crop, hair: black, skin: deep,
     glasses: spectacles, boots: orange, ratings: {control: 57, passing: 59}}
  - {name: Guatavé, number: 15, role: midfielder, gender: woman, hairstyle: bunches, hair: brown, skin: pale,
     ratings: {control: 58, passing: 57, tackling: 54}}
  - {name: Asprillón, number: 9, role: striker, build: slight, hairstyle: afro, hair: black, skin: brown,
     face: moustache, ratings: {pace: 61, passing: 49, shooting: 77, tackling: 31}}
  - {name: Rentería Paz, number: 10, role: striker, gender: woman, build: tall, hairstyle: cornrows, hair: black,
     skin: brown, headwear: headband, ratings: {pace: 59, passing: 47, shooting: 71, tackling: 32}}
  - {name: Lucumán, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale,
     ratings: {pace: 55, strength: 62, passing: 49, shooting: 68, tackling: 31}}
  - {name: Barranquí, number: 12, role: keeper, build: tall, hairstyle: crop, hair: black, skin: deep, face: goatee,
     boots: red, ratings: {keeping: 42}}
