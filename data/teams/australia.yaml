name: Australia
short_name: AUS
about: Direct, honest, and hard to knock over.
kit: {shirt: gold, trim: forest, shorts: forest}
second_kit: {shirt: navy, trim: gold}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {w: white, n: navy, r: red}
  rows:
    - wnnrrnnwnnnnnnnnnn
    - nwwrrwwnnnnnnnnnnn
    - rrrrrrrrnnnnnwnnnn
    - rrrrrrrrnnnnnnnnnn
    - nwwrrwwnnnnnnnnwnn
    - wnnrrnnwnnnwnnnnnn
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnnnnnnnnwnnn
    - nnnnwnnnnnnnnnnnnn
    - nnnwwwnnnnnnnwnnnn
    - nnnnwnnnnnnnnnnnnn
    - nnnnnnnnnnnnnnnnnn
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 2-1}
style: {depth: 40, width: 70, pressing: 70, counter_attack: 100}
ratings: {pace: 44, agility: 44, strength: 49, control: 38, passing: 38, shooting: 44, tackling: 44, keeping: 49}
players:
  - {name: Wattleby, number: 1, role: keeper, gender: woman, build: tall, hairstyle: bunches, hair: black, skin: pale,
     headwear: head_guard, headwear_colour: black}
  - {name: Ironbarke, number: 2, role: defender, build: stocky, hairstyle: mohawk, hair: black, skin: brown,
     face: moustache, ratings: {strength: 56, control: 31, shooting: 32, tackling: 54}}
  - {name: Gumley, number: 4, role: defender, gender: woman, build: tall, hairstyle: bun, hair: black, skin: pale,
     trait: hard_man, ratings: {agility: 37, strength: 79, control: 33, shooting: 31, tackling: 74}}
  - {name: Sandhewal, number: 5, role: defender, hairstyle: crop, hair: black, skin: brown, face: beard,
     headwear: turban, headwear_colour: forest, boots: yellow,
     ratings: {strength: 55, control: 34, shooting: 33, tackling: 56}}
  - {name: Dunstable, number: 3, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: brown,
     skin: pale, ratings: {strength: 58, control: 29, shooting: 29, tackling: 59}}
  - {name: McCurrach, number: 13, role: defender, hairstyle: crop, hair: brown, skin: pale, boots: teal,
     ratings: {pace: 49, strength: 55, control: 34, shooting: 30, tackling: 51}}
  - {name: Bindarra, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, face: goatee,
     headwear: headband, headwear_colour: white, ratings: {control: 42, passing: 48}}
  - {name: Papalous, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: long, hair: brown,
     skin: pale, ratings: {control: 44, passing: 49}}
  - {name: Yarrowby, number: 8, role: midfielder, build: stocky, hairstyle: bald, hair: black, skin: brown,
     face: moustache, glasses: spectacles, ratings: {control: 40, passing: 43}}
  - {name: Coolibah, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: ponytail, hair: blond,
     skin: pale, ratings: {control: 40, passing: 49}}
  - {name: Tasker-Lee, number: 14, role: midfielder, build: tall, hairstyle: crop, hair: blond, skin: pale,
     face: stubble, ratings: {control: 45, passing: 43}}
  - {name: Redgrove, number: 15, role: midfielder, gender: woman, hairstyle: bob, hair: brown, skin: pale,
     ratings: {control: 41, passing: 40, tackling: 50}}
  - {name: Dingley, number: 9, role: striker, build: tall, hairstyle: crop, hair: black, skin: brown, trait: target_man,
     ratings: {pace: 29, agility: 34, strength: 81, passing: 33, shooting: 63, tackling: 27}}
  - {name: Brumbie, number: 10, role: striker, gender: woman, build: tall, hairstyle: curls, hair: brown, skin: tan,
     boots: red, ratings: {pace: 48, passing: 31, shooting: 59, tackling: 26}}
  - {name: Larrikan, number: 16, role: striker, build: slight, hairstyle: quiff, hair: blond, skin: tan,
     ratings: {strength: 58, passing: 33, shooting: 59, tackling: 26}}
  - {name: Swagman, number: 12, role: keeper, build: tall, hairstyle: tail, hair: black, skin: pale, boots: teal,
     ratings: {keeping: 44}}
