name: Ghana
short_name: GHA
about: A midfield that wins it back and goes at once.
kit: {shirt: white, trim: black}
second_kit: {shirt: yellow, trim: red, shorts: red}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {r: red, y: yellow, k: black, g: green}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - yyyyyyyykkyyyyyyyy
    - yyyyyyykkkkyyyyyyy
    - yyyyyyyykkyyyyyyyy
    - yyyyyyykyykyyyyyyy
    - gggggggggggggggggg
    - gggggggggggggggggg
    - gggggggggggggggggg
    - gggggggggggggggggg
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 40, width: 30, pressing: 80, counter_attack: 90}
ratings: {pace: 45, agility: 50, strength: 50, control: 45, passing: 45, shooting: 40, tackling: 45, keeping: 40}
players:
  - {name: Kwartemah, number: 1, role: keeper, build: stocky, hairstyle: mohawk, hair: black, skin: brown}
  - {name: Boakyere, number: 2, role: defender, gender: woman, hairstyle: afro, hair: black, skin: deep,
     ratings: {strength: 60, control: 41, shooting: 27, tackling: 60}}
  - {name: Asantewu, number: 4, role: defender, build: tall, hairstyle: bald, hair: black, skin: deep,
     ratings: {strength: 60, control: 37, shooting: 23, tackling: 58}}
  - {name: Oforika, number: 5, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: brown,
     ratings: {strength: 59, control: 41, shooting: 27, tackling: 59}}
  - {name: Mensafo, number: 3, role: defender, build: stocky, hairstyle: band, hair: black, skin: brown,
     ratings: {strength: 57, control: 40, shooting: 28, tackling: 58}}
  - {name: Darkwaa, number: 13, role: defender, gender: woman, hairstyle: braids, hair: black, skin: brown,
     headwear: headband, ratings: {pace: 50, strength: 56, control: 37, shooting: 28, tackling: 52}}
  - {name: Agyemfra, number: 7, role: midfielder, hairstyle: afro, hair: black, skin: deep, face: stubble,
     headwear: bandana, trait: long_shot, ratings: {control: 46, passing: 55, shooting: 74}}
  - {name: Nyarkoh, number: 6, role: midfielder, gender: woman, build: stocky, hairstyle: cornrows, hair: black,
     skin: deep, glasses: goggles, trait: hard_man,
     ratings: {agility: 42, strength: 80, control: 51, passing: 56, tackling: 74}}
  - {name: Tettefio, number: 8, role: midfielder, build: stocky, hairstyle: locs, hair: black, skin: deep,
     boots: yellow, ratings: {control: 46, passing: 50}}
  - {name: Amoaben, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: ponytail, hair: black,
     skin: deep, glasses: shades, ratings: {control: 50, passing: 55}}
  - {name: Owusanti, number: 14, role: midfielder, build: tall, hairstyle: crop, hair: black, skin: deep, boots: yellow,
     ratings: {control: 47, passing: 55}}
  - {name: Quarshon, number: 15, role: midfielder, gender: woman, hairstyle: curls, hair: black, skin: brown,
     ratings: {control: 46, passing: 52, tackling: 51}}
  - {name: Frimpoma, number: 9, role: striker, gender: woman, build: slight, hairstyle: bun, hair: black, skin: brown,
     ratings: {pace: 54, passing: 36, shooting: 53, tackling: 32}}
  - {name: Adjeikum, number: 10, role: striker, hairstyle: cornrows, hair: black, skin: deep, boots: white,
     ratings: {pace: 52, passing: 40, shooting: 51, tackling: 29}}
  - {name: Sarponi, number: 16, role: striker, gender: woman, build: tall, hairstyle: locs, hair: black, skin: deep,
     boots: orange, ratings: {pace: 50, strength: 59, passing: 42, shooting: 51, tackling: 26}}
  - {name: Annorbah, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: ponytail, hair: black,
     skin: deep, boots: white, ratings: {keeping: 34}}
