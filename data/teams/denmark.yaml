name: Denmark
short_name: DEN
about: Wing-backs, hard work and no passengers.
kit: {pattern: halves, shirt: red, second: claret, trim: white, shorts: white}
second_kit: {shirt: white, trim: red, shorts: red}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {r: red, w: white}
  rows:
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 3-5-2, cage: 2-1}
style: {depth: 60, width: 90, pressing: 70, counter_attack: 40}
ratings: {pace: 45, agility: 45, strength: 51, control: 51, passing: 56, shooting: 51, tackling: 51, keeping: 56}
players:
  - {name: Bøgeskov, number: 1, role: keeper, build: tall, hairstyle: crop, hair: blond, skin: pale, face: goatee,
     boots: white}
  - {name: Klitgård, number: 2, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: brown,
     skin: tan, headwear: headband, headwear_colour: white,
     ratings: {strength: 56, control: 42, shooting: 35, tackling: 60}}
  - {name: Stenbæk, number: 4, role: defender, build: tall, hairstyle: spikes, hair: brown, skin: pale, face: rosy,
     ratings: {strength: 62, control: 48, shooting: 40, tackling: 66}}
  - {name: Ravnholt, number: 5, role: defender, gender: woman, hairstyle: curls, hair: brown, skin: tan, boots: yellow,
     ratings: {strength: 61, control: 45, shooting: 37, tackling: 60}}
  - {name: Egelykke, number: 3, role: defender, build: stocky, hairstyle: quiff, hair: black, skin: pale, face: beard,
     boots: teal, ratings: {strength: 57, control: 42, shooting: 39, tackling: 60}}
  - {name: Havgaard, number: 13, role: defender, gender: woman, hairstyle: bun, hair: black, skin: brown,
     ratings: {pace: 51, strength: 59, control: 46, shooting: 39, tackling: 57}}
  - {name: Møllebjerg, number: 7, role: midfielder, build: stocky, hairstyle: cornrows, hair: black, skin: brown,
     glasses: spectacles, ratings: {control: 55, passing: 63}}
  - {name: Lyngdal, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: ginger,
     skin: pale, face: rosy, trait: playmaker, ratings: {pace: 38, control: 69, passing: 85}}
  - {name: Sølvsten, number: 8, role: midfielder, hairstyle: bald, hair: brown, skin: pale,
     ratings: {control: 55, passing: 66}}
  - {name: Fjordvang, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: brown,
     skin: pale, boots: white, ratings: {control: 56, passing: 65}}
  - {name: Kærholm, number: 14, role: midfielder, build: tall, hairstyle: quiff, hair: black, skin: pale, face: goatee,
     ratings: {control: 55, passing: 65}}
  - {name: Tranebo, number: 15, role: midfielder, gender: woman, hairstyle: long, hair: blond, skin: pale, face: rosy,
     ratings: {control: 57, passing: 62, tackling: 57}}
  - {name: Østerlyn, number: 9, role: striker, gender: woman, build: tall, hairstyle: bob, hair: blond, skin: tan,
     boots: yellow, trait: target_man,
     ratings: {pace: 30, agility: 33, strength: 87, passing: 52, shooting: 73, tackling: 34}}
  - {name: Hvidkær, number: 10, role: striker, build: tall, hairstyle: crop, hair: blond, skin: pale, headwear: bandana,
     ratings: {pace: 52, passing: 47, shooting: 60, tackling: 35}}
  - {name: Ålborgsen, number: 16, role: striker, gender: woman, hairstyle: ponytail, hair: black, skin: pale,
     ratings: {pace: 50, strength: 60, passing: 52, shooting: 61, tackling: 33}}
  - {name: Vindelev, number: 12, role: keeper, gender: woman, build: tall, hairstyle: cornrows, hair: black,
     skin: brown, boots: yellow, ratings: {keeping: 51}}
