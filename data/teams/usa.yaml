name: United States
short_name: USA
about: They run all day, mostly straight at you.
kit: {pattern: hoops, shirt: white, second: red, trim: navy, shorts: navy}
second_kit: {shirt: navy, trim: red}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {n: navy, r: red, w: white}
  rows:
    - nnnnnnnnrrrrrrrrrr
    - nwnwnwnnwwwwwwwwww
    - nnnnnnnnrrrrrrrrrr
    - nnwnwnwnwwwwwwwwww
    - nnnnnnnnrrrrrrrrrr
    - nwnwnwnnwwwwwwwwww
    - nnnnnnnnrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
    - rrrrrrrrrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
    - rrrrrrrrrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 70, width: 50, pressing: 90, counter_attack: 80}
ratings: {pace: 55, agility: 49, strength: 49, control: 44, passing: 44, shooting: 49, tackling: 49, keeping: 55}
players:
  - {name: Stonebraker, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: long, hair: blond, skin: tan,
     headwear: cap, headwear_colour: black}
  - {name: McAlder, number: 2, role: defender, hairstyle: mop, hair: brown, skin: tan,
     ratings: {strength: 54, control: 37, shooting: 35, tackling: 63}}
  - {name: Delacroy, number: 4, role: defender, gender: woman, build: tall, hairstyle: braids, hair: blond, skin: pale,
     glasses: spectacles, ratings: {strength: 59, control: 36, shooting: 38, tackling: 64}}
  - {name: Whitlatch, number: 5, role: defender, build: stocky, hairstyle: tail, hair: black, skin: tan, face: stubble,
     headwear: head_guard, headwear_colour: black, ratings: {strength: 55, control: 38, shooting: 32, tackling: 58}}
  - {name: Kowalden, number: 3, role: defender, gender: woman, build: stocky, hairstyle: curls, hair: black, skin: deep,
     boots: white, ratings: {strength: 54, control: 38, shooting: 35, tackling: 60}}
  - {name: Jeffcott, number: 13, role: defender, hairstyle: mop, hair: brown, skin: pale,
     ratings: {pace: 60, strength: 54, control: 41, shooting: 34, tackling: 55}}
  - {name: Rivermore, number: 7, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: brown,
     skin: pale, trait: dribbler, ratings: {pace: 79, agility: 75, strength: 39, control: 71, passing: 51}}
  - {name: Alvaredo, number: 6, role: midfielder, build: stocky, hairstyle: band, hair: brown, skin: pale,
     face: stubble, trait: hard_man, ratings: {agility: 41, strength: 76, control: 50, passing: 55, tackling: 79}}
  - {name: Tuckerman, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: cornrows, hair: black,
     skin: brown, ratings: {control: 47, passing: 52}}
  - {name: Brightwater, number: 11, role: midfielder, build: slight, hairstyle: mohawk, hair: black, skin: deep,
     boots: yellow, ratings: {control: 46, passing: 50}}
  - {name: Okonner, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: bun, hair: blond, skin: pale,
     ratings: {control: 45, passing: 55}}
  - {name: Lindgrove, number: 15, role: midfielder, hairstyle: band, hair: brown, skin: pale, face: beard,
     ratings: {control: 50, passing: 47, tackling: 56}}
  - {name: Dashwell, number: 9, role: striker, gender: woman, build: tall, hairstyle: ponytail, hair: brown, skin: pale,
     boots: red, ratings: {pace: 60, passing: 35, shooting: 68, tackling: 31}}
  - {name: Hightree, number: 10, role: striker, hairstyle: band, hair: black, skin: deep, face: goatee, boots: red,
     ratings: {pace: 62, passing: 35, shooting: 59, tackling: 33}}
  - {name: Castellan, number: 16, role: striker, gender: woman, build: slight, hairstyle: bob, hair: blond, skin: pale,
     headwear: headband, headwear_colour: white,
     ratings: {pace: 57, strength: 58, passing: 37, shooting: 61, tackling: 33}}
  - {name: Boonesby, number: 12, role: keeper, build: stocky, hairstyle: locs, hair: black, skin: brown,
     face: moustache, glasses: spectacles, ratings: {keeping: 49}}
