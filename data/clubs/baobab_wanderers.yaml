name: Baobab Wanderers
short_name: BAO
about: Deep roots, a broad trunk and, despite the name, no wandering.
kit: {shirt: green, second: yellow, pattern: band, shorts: green, socks: green}
second_kit: {shirt: red, trim: yellow, shorts: black, socks: red}
keeper_kit: {shirt: teal, second: white, pattern: band, shorts: teal, socks: teal}
flag:
  colours: {y: yellow, f: forest, b: brown}
  rows:
    - yyyyyyyyyyyyyyyyyy
    - yyyyffffffffffyyyy
    - yyffffffffffffffyy
    - yffffffffffffffffy
    - yffbffbffffbffbffy
    - yyyybbybbbbybbyyyy
    - yyyyyybbbbbbyyyyyy
    - yyyyyyybbbbyyyyyyy
    - yyyyyyybbbbyyyyyyy
    - yyyyyybbbbbbyyyyyy
    - yyyyybbbbbbbbyyyyy
    - yyyyyyyyyyyyyyyyyy
stadium: solana
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 28, width: 45, pressing: 45, counter_attack: 70}
ratings: {pace: 55, agility: 53, strength: 53, control: 55, passing: 49, shooting: 53, tackling: 55, keeping: 51}
players:
  - {name: Mbuyu, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: cornrows, hair: grey, skin: brown,
     ratings: {keeping: 54}}
  - {name: Olumayo, number: 12, role: keeper, gender: woman, build: slight, hairstyle: ponytail, hair: blond,
     skin: pale, boots: orange, ratings: {keeping: 46}}
  - {name: Kwabenya, number: 4, role: defender, gender: man, build: stocky, hairstyle: spikes, hair: black, skin: deep,
     face: stubble, boots: orange, trait: hard_man, ratings: {strength: 77, control: 52, shooting: 43, tackling: 80}}
  - {name: Thandeka, number: 5, role: defender, gender: man, build: stocky, hairstyle: quiff, hair: black, skin: tan,
     ratings: {agility: 57, strength: 60, control: 48, shooting: 41, tackling: 66}}
  - {name: Sefudi, number: 2, role: defender, gender: woman, build: stocky, hairstyle: bun, hair: black, skin: brown,
     ratings: {pace: 53, strength: 59, control: 50, shooting: 40, tackling: 65}}
  - {name: Nyasha, number: 3, role: defender, gender: man, build: tall, hairstyle: locs, hair: ginger, skin: pale,
     ratings: {pace: 51, strength: 58, control: 50, shooting: 39, tackling: 64}}
  - {name: Chikondi, number: 13, role: defender, gender: woman, build: slight, hairstyle: cornrows, hair: black,
     skin: deep, boots: orange, ratings: {agility: 50, strength: 57, control: 50, shooting: 39, tackling: 63}}
  - {name: Abenaa, number: 8, role: midfielder, gender: man, build: tall, hairstyle: mop, hair: brown, skin: pale,
     face: moustache, boots: red, trait: long_shot, ratings: {strength: 59, control: 62, passing: 58, shooting: 79}}
  - {name: Zuberi, number: 6, role: midfielder, gender: man, build: average, hairstyle: curls, hair: brown, skin: pale,
     face: goatee, headwear: headband, ratings: {pace: 59, control: 61, passing: 57}}
  - {name: Lindiwe, number: 7, role: midfielder, gender: man, build: stocky, hairstyle: band, hair: blond, skin: pale,
     ratings: {pace: 53, control: 60, passing: 56}}
  - {name: Tafadzi, number: 11, role: midfielder, gender: woman, build: average, hairstyle: long, hair: grey,
     skin: deep, headwear: headscarf, ratings: {agility: 49, control: 59, passing: 55}}
  - {name: Ekundayo, number: 14, role: midfielder, gender: man, build: average, hairstyle: curls, hair: black,
     skin: tan, ratings: {pace: 51, control: 58, passing: 54}}
  - {name: Jabulile, number: 9, role: striker, gender: woman, build: slight, hairstyle: puffs, hair: blond, skin: pale,
     boots: orange, trait: dribbler,
     ratings: {pace: 69, agility: 72, strength: 42, control: 77, passing: 45, shooting: 66, tackling: 39}}
  - {name: Makena, number: 10, role: striker, gender: woman, build: average, hairstyle: cornrows, hair: black,
     skin: brown, boots: white, ratings: {pace: 60, agility: 57, passing: 43, shooting: 65, tackling: 38}}
  - {name: Sipho, number: 15, role: striker, gender: woman, build: tall, hairstyle: curls, hair: blond, skin: tan,
     face: rosy, boots: red, ratings: {pace: 59, strength: 51, passing: 41, shooting: 64, tackling: 40}}
  - {name: Folasade, number: 16, role: striker, gender: man, build: average, hairstyle: tail, hair: black, skin: tan,
     ratings: {pace: 58, agility: 50, passing: 41, shooting: 63, tackling: 38}}
