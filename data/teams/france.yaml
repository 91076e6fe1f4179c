name: France
short_name: FRA
about: They sit off, and break faster than anybody.
kit: {shirt: navy, trim: red, shorts: white, socks: red}
second_kit: {shirt: white, trim: navy, shorts: navy}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {b: blue, w: white, r: red}
  rows: [bwr]
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 40, width: 60, pressing: 30, counter_attack: 90}
ratings: {pace: 64, agility: 58, strength: 64, control: 53, passing: 58, shooting: 58, tackling: 58, keeping: 53}
players:
  - {name: Beauregain, number: 1, role: keeper, gender: woman, hairstyle: locs, hair: black, skin: deep}
  - {name: Delorière, number: 2, role: defender, gender: woman, build: tall, hairstyle: afro, hair: black, skin: deep,
     headwear: headband, ratings: {strength: 70, control: 48, shooting: 43, tackling: 67}}
  - {name: Kanouba, number: 4, role: defender, build: stocky, hairstyle: cornrows, hair: black, skin: deep,
     boots: white, ratings: {strength: 72, control: 48, shooting: 42, tackling: 74}}
  - {name: Marchandel, number: 5, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: brown,
     skin: pale, glasses: goggles, ratings: {strength: 74, control: 50, shooting: 41, tackling: 71}}
  - {name: Traorin, number: 3, role: defender, build: stocky, hairstyle: locs, hair: black, skin: brown, face: goatee,
     boots: yellow, ratings: {strength: 73, control: 49, shooting: 41, tackling: 72}}
  - {name: Vasselier, number: 13, role: defender, gender: woman, hairstyle: ponytail, hair: brown, skin: tan,
     ratings: {pace: 69, strength: 70, control: 50, shooting: 43, tackling: 64}}
  - {name: Lécuyet, number: 7, role: midfielder, gender: woman, hairstyle: long, hair: blond, skin: tan, boots: red,
     trait: long_shot, ratings: {control: 60, passing: 67, shooting: 88}}
  - {name: Diabanté, number: 6, role: midfielder, build: stocky, hairstyle: tail, hair: blond, skin: tan,
     headwear: bandana, trait: hard_man, ratings: {agility: 51, strength: 94, control: 56, passing: 63, tackling: 84}}
  - {name: Rocheval, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: bun, hair: black, skin: pale,
     face: rosy, boots: teal, ratings: {control: 58, passing: 66}}
  - {name: Fontenoir, number: 11, role: midfielder, build: slight, hairstyle: band, hair: black, skin: pale, face: rosy,
     ratings: {control: 56, passing: 68}}
  - {name: Belkacène, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: curls, hair: blond,
     skin: pale, ratings: {control: 56, passing: 67}}
  - {name: Aubrac, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: brown, boots: yellow,
     ratings: {control: 55, passing: 65, tackling: 65}}
  - {name: Sissoumé, number: 9, role: striker, build: slight, hairstyle: locs, hair: black, skin: deep, trait: dribbler,
     ratings: {pace: 86, agility: 82, strength: 56, control: 81, passing: 49, shooting: 69, tackling: 42}}
  - {name: Giraudel, number: 10, role: striker, gender: woman, build: tall, hairstyle: bob, hair: blond, skin: tan,
     boots: white, ratings: {pace: 70, passing: 52, shooting: 73, tackling: 43}}
  - {name: Lavandier, number: 16, role: striker, build: stocky, hairstyle: mohawk, hair: black, skin: deep,
     face: moustache, ratings: {pace: 63, strength: 73, passing: 54, shooting: 67, tackling: 39}}
  - {name: Perrochon, number: 12, role: keeper, hairstyle: spikes, hair: black, skin: pale, ratings: {keeping: 48}}
