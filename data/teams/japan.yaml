name: Japan
short_name: JPN
about: Small, quick, and on you before you have looked up.
kit: {shirt: blue, trim: white, shorts: navy}
second_kit: {shirt: white, trim: blue}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {w: white, r: red}
  rows:
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwrrrrwwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwwrrrrwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 80, width: 40, pressing: 100, counter_attack: 40}
ratings: {pace: 52, agility: 57, strength: 47, control: 52, passing: 57, shooting: 47, tackling: 52, keeping: 52}
players:
  - {name: Iwakabe, number: 1, role: keeper, build: tall, hairstyle: crop, hair: black, skin: tan, headwear: cap,
     headwear_colour: white, boots: yellow}
  - {name: Morisaka, number: 2, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: black,
     skin: tan, glasses: spectacles, boots: yellow, ratings: {strength: 57, control: 46, shooting: 35, tackling: 61}}
  - {name: Takanoha, number: 4, role: defender, hairstyle: spikes, hair: black, skin: tan,
     ratings: {strength: 54, control: 46, shooting: 33, tackling: 68}}
  - {name: Kurosato, number: 5, role: defender, gender: woman, build: tall, hairstyle: bob, hair: black, skin: tan,
     headwear: head_guard, headwear_colour: black, boots: yellow,
     ratings: {strength: 56, control: 45, shooting: 30, tackling: 64}}
  - {name: Ishimine, number: 3, role: defender, build: stocky, hairstyle: crop, hair: black, skin: pale, boots: white,
     ratings: {strength: 55, control: 46, shooting: 30, tackling: 66}}
  - {name: Hayakaze, number: 13, role: defender, gender: woman, hairstyle: bunches, hair: brown, skin: tan,
     boots: orange, ratings: {pace: 57, strength: 58, control: 47, shooting: 35, tackling: 63}}
  - {name: Fujinawa, number: 7, role: midfielder, build: slight, hairstyle: crop, hair: black, skin: pale,
     face: stubble, trait: dribbler, ratings: {pace: 73, agility: 82, strength: 36, control: 82, passing: 68}}
  - {name: Aozora, number: 6, role: midfielder, gender: woman, hairstyle: long, hair: black, skin: pale,
     trait: playmaker, ratings: {pace: 46, control: 70, passing: 85}}
  - {name: Mizuhane, number: 8, role: midfielder, build: slight, hairstyle: crop, hair: black, skin: tan,
     headwear: headband, boots: white, ratings: {control: 53, passing: 62}}
  - {name: Shirakumo, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: black,
     skin: tan, ratings: {control: 55, passing: 64}}
  - {name: Nagareda, number: 14, role: midfielder, build: tall, hairstyle: crop, hair: black, skin: pale, face: stubble,
     ratings: {control: 56, passing: 63}}
  - {name: Kitamizu, number: 15, role: midfielder, gender: woman, hairstyle: bun, hair: brown, skin: pale, face: rosy,
     ratings: {control: 54, passing: 64, tackling: 58}}
  - {name: Inazuka, number: 9, role: striker, gender: woman, build: slight, hairstyle: ponytail, hair: brown, skin: tan,
     ratings: {pace: 59, passing: 48, shooting: 64, tackling: 35}}
  - {name: Tsubamoto, number: 10, role: striker, hairstyle: bald, hair: black, skin: tan, boots: white,
     ratings: {pace: 60, passing: 53, shooting: 57, tackling: 35}}
  - {name: Hoshikura, number: 16, role: striker, gender: woman, build: tall, hairstyle: braids, hair: brown, skin: tan,
     boots: teal, ratings: {pace: 53, strength: 56, passing: 49, shooting: 56, tackling: 34}}
  - {name: Yamabuki, number: 12, role: keeper, gender: woman, build: tall, hairstyle: ponytail, hair: black, skin: pale,
     boots: white, ratings: {keeping: 47}}
