name: Cactus Wells
short_name: CAC
about: Prickly at the back, and used to long dry spells up front.
kit: {shirt: lime, second: brown, pattern: halves, shorts: brown, socks: lime}
second_kit: {shirt: cream, trim: green, shorts: cream, socks: cream}
keeper_kit: {shirt: orange, trim: black, shorts: orange, socks: orange}
flag:
  colours: {g: gold, f: forest, b: brown}
  rows:
    - gggggggggggggggggg
    - ggggggggffgggggggg
    - ggggggggffgggffggg
    - gggffgggffgggffggg
    - gggffgggffgggffggg
    - gggffgggfffffffggg
    - gggfffffffffffgggg
    - ggggffffffgggggggg
    - ggggggggffgggggggg
    - ggggggggffgggggggg
    - gggbbbbbbbbbbbbggg
    - gggggggggggggggggg
stadium: solana
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 33, width: 42, pressing: 68, counter_attack: 58}
ratings: {pace: 46, agility: 45, strength: 47, control: 45, passing: 44, shooting: 48, tackling: 50, keeping: 44}
players:
  - {name: Saguaro, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: braids, hair: brown, skin: deep,
     face: rosy, ratings: {keeping: 47}}
  - {name: Nopalito, number: 12, role: keeper, gender: woman, build: average, hairstyle: bunches, hair: black,
     skin: deep, ratings: {keeping: 39}}
  - {name: Mesquite, number: 4, role: defender, gender: man, build: stocky, hairstyle: mop, hair: black, skin: deep,
     face: beard, boots: white, trait: hard_man, ratings: {strength: 68, control: 40, shooting: 35, tackling: 72}}
  - {name: Arroyito, number: 5, role: defender, gender: man, build: slight, hairstyle: crop, hair: black, skin: pale,
     face: moustache, boots: teal, ratings: {pace: 50, strength: 54, control: 38, shooting: 36, tackling: 61}}
  - {name: Yucca, number: 2, role: defender, gender: man, build: average, hairstyle: curls, hair: grey, skin: tan,
     boots: teal, ratings: {pace: 43, strength: 53, control: 42, shooting: 35, tackling: 60}}
  - {name: Pitahaya, number: 3, role: defender, gender: woman, build: slight, hairstyle: long, hair: brown, skin: tan,
     ratings: {agility: 43, strength: 52, control: 38, shooting: 36, tackling: 59}}
  - {name: Dusty, number: 13, role: defender, gender: man, build: tall, hairstyle: bald, hair: ginger, skin: pale,
     face: stubble, headwear: bandana, ratings: {pace: 43, strength: 51, control: 39, shooting: 38, tackling: 58}}
  - {name: Tumbler, number: 8, role: midfielder, gender: man, build: stocky, hairstyle: tail, hair: blond, skin: pale,
     boots: orange, trait: long_shot, ratings: {strength: 55, control: 52, passing: 53, shooting: 73}}
  - {name: Agave, number: 6, role: midfielder, gender: man, build: tall, hairstyle: tail, hair: blond, skin: tan,
     face: rosy, ratings: {agility: 49, control: 51, passing: 52}}
  - {name: Ocotillo, number: 7, role: midfielder, gender: woman, build: stocky, hairstyle: braids, hair: black,
     skin: deep, ratings: {agility: 41, control: 50, passing: 51}}
  - {name: Cholla, number: 11, role: midfielder, gender: man, build: tall, hairstyle: band, hair: black, skin: deep,
     face: stubble, ratings: {agility: 43, control: 49, passing: 50}}
  - {name: Sagebrush, number: 14, role: midfielder, gender: woman, build: slight, hairstyle: long, hair: grey,
     skin: pale, ratings: {strength: 43, control: 48, passing: 49}}
  - {name: Coyotl, number: 9, role: striker, gender: woman, build: stocky, hairstyle: bun, hair: grey, skin: deep,
     boots: yellow, ratings: {pace: 52, strength: 51, passing: 37, shooting: 61, tackling: 33}}
  - {name: Rattler, number: 10, role: striker, gender: woman, build: average, hairstyle: crop, hair: black, skin: brown,
     ratings: {pace: 51, agility: 48, passing: 40, shooting: 60, tackling: 36}}
  - {name: Biznaga, number: 15, role: striker, gender: woman, build: average, hairstyle: puffs, hair: brown, skin: deep,
     ratings: {pace: 50, strength: 44, passing: 39, shooting: 59, tackling: 36}}
  - {name: Espinita, number: 16, role: striker, gender: man, build: average, hairstyle: spikes, hair: brown,
     skin: brown, face: beard, boots: white,
     ratings: {pace: 49, strength: 45, passing: 38, shooting: 58, tackling: 32}}
