name: Sweden
short_name: SWE
about: Two banks of four, and nothing given away.
kit: {shirt: yellow, trim: blue, shorts: blue}
second_kit: {shirt: navy, trim: yellow}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {b: blue, y: yellow}
  rows:
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - yyyyyyyyyyyyyyyyyy
    - yyyyyyyyyyyyyyyyyy
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 20, width: 20, pressing: 30, counter_attack: 50}
ratings: {pace: 47, agility: 42, strength: 53, control: 42, passing: 47, shooting: 47, tackling: 53, keeping: 47}
players:
  - {name: Granhäll, number: 1, role: keeper, build: tall, hairstyle: locs, hair: black, skin: brown, headwear: cap,
     headwear_colour: white, boots: orange}
  - {name: Järnkvist, number: 2, role: defender, build: stocky, hairstyle: afro, hair: black, skin: brown, face: goatee,
     headwear: head_guard, headwear_colour: black, ratings: {strength: 58, control: 37, shooting: 36, tackling: 67}}
  - {name: Ekmyr, number: 4, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: black, skin: pale,
     trait: hard_man, ratings: {agility: 36, strength: 81, control: 39, shooting: 31, tackling: 83}}
  - {name: Bergsjö, number: 5, role: defender, build: tall, hairstyle: crop, hair: black, skin: tan,
     ratings: {strength: 64, control: 33, shooting: 32, tackling: 67}}
  - {name: Stenlöv, number: 3, role: defender, gender: woman, build: stocky, hairstyle: long, hair: black, skin: pale,
     ratings: {strength: 63, control: 37, shooting: 36, tackling: 67}}
  - {name: Älgström, number: 13, role: defender, hairstyle: quiff, hair: black, skin: pale, face: goatee,
     ratings: {pace: 53, strength: 64, control: 34, shooting: 33, tackling: 64}}
  - {name: Lindvåg, number: 7, role: midfielder, build: stocky, hairstyle: tail, hair: brown, skin: pale,
     glasses: goggles, boots: white, ratings: {control: 44, passing: 54}}
  - {name: Sjöhage, number: 6, role: midfielder, gender: woman, hairstyle: bun, hair: blond, skin: tan,
     ratings: {control: 45, passing: 57}}
  - {name: Norrfors, number: 8, role: midfielder, build: slight, hairstyle: crop, hair: brown, skin: pale, boots: white,
     ratings: {control: 48, passing: 53}}
  - {name: Dalkvarn, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: cornrows, hair: black,
     skin: brown, ratings: {control: 47, passing: 57}}
  - {name: Rönnbäcke, number: 14, role: midfielder, build: tall, hairstyle: tail, hair: brown, skin: pale, boots: white,
     ratings: {control: 46, passing: 54}}
  - {name: Åkerlöv, number: 15, role: midfielder, gender: woman, hairstyle: bunches, hair: black, skin: pale,
     boots: teal, ratings: {control: 48, passing: 51, tackling: 59}}
  - {name: Blixtberg, number: 9, role: striker, build: tall, hairstyle: quiff, hair: blond, skin: pale, face: rosy,
     headwear: headband, boots: yellow, trait: target_man,
     ratings: {pace: 34, agility: 32, strength: 85, passing: 42, shooting: 67, tackling: 34}}
  - {name: Vargfelt, number: 10, role: striker, gender: woman, build: tall, hairstyle: curls, hair: brown, skin: pale,
     headwear: bandana, boots: orange, ratings: {pace: 55, passing: 43, shooting: 62, tackling: 37}}
  - {name: Hedlycke, number: 16, role: striker, hairstyle: bald, hair: brown, skin: pale, face: moustache,
     ratings: {strength: 62, passing: 44, shooting: 56, tackling: 37}}
  - {name: Tallmark, number: 12, role: keeper, gender: woman, build: tall, hairstyle: bob, hair: brown, skin: pale,
     ratings: {keeping: 42}}
