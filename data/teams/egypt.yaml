name: Egypt
short_name: EGY
about: Everybody back, and one sprinter left up.
kit: {shirt: red, trim: white, shorts: white, socks: black}
second_kit: {shirt: white, trim: red, shorts: black}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {r: red, w: white, d: gold, k: black}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - wwwwwwwwwdwwwwwwww
    - wwwwwwwwddwwwwwwww
    - wwwwwwwwddwwwwwwww
    - wwwwwwwwddwwwwwwww
    - kkkkkkkkkkkkkkkkkk
    - kkkkkkkkkkkkkkkkkk
    - kkkkkkkkkkkkkkkkkk
    - kkkkkkkkkkkkkkkkkk
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 0, width: 40, pressing: 10, counter_attack: 100}
ratings: {pace: 48, agility: 43, strength: 38, control: 43, passing: 38, shooting: 43, tackling: 43, keeping: 48}
players:
  - {name: El Aswani, number: 1, role: keeper, build: tall, hairstyle: bald, hair: black, skin: brown, face: moustache}
  - {name: Abu Sakhr, number: 2, role: defender, build: tall, hairstyle: crop, hair: black, skin: brown,
     ratings: {strength: 49, control: 38, shooting: 30, tackling: 53}}
  - {name: Damanhuri, number: 4, role: defender, gender: woman, build: stocky, hairstyle: bunches, hair: black,
     skin: tan, headwear: headscarf, headwear_colour: cream, boots: orange, trait: hard_man,
     ratings: {agility: 33, strength: 65, control: 38, shooting: 30, tackling: 70}}
  - {name: El Gabaly, number: 5, role: defender, hairstyle: crop, hair: black, skin: tan, face: goatee,
     ratings: {strength: 43, control: 36, shooting: 30, tackling: 55}}
  - {name: Fayoumy, number: 3, role: defender, gender: woman, build: stocky, hairstyle: bob, hair: black, skin: tan,
     glasses: spectacles, ratings: {strength: 48, control: 37, shooting: 28, tackling: 56}}
  - {name: Qenawy, number: 13, role: defender, hairstyle: crop, hair: black, skin: tan,
     ratings: {pace: 53, strength: 49, control: 37, shooting: 26, tackling: 55}}
  - {name: El Nilawy, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: tan,
     ratings: {control: 48, passing: 43}}
  - {name: Tantary, number: 6, role: midfielder, gender: woman, build: stocky, hairstyle: locs, hair: black,
     skin: brown, headwear: headscarf, headwear_colour: teal, ratings: {control: 46, passing: 53}}
  - {name: Abdel Nour, number: 8, role: midfielder, build: slight, hairstyle: tail, hair: black, skin: tan,
     boots: yellow, ratings: {control: 44, passing: 46}}
  - {name: Rashidy, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: ponytail, hair: black,
     skin: tan, boots: white, ratings: {control: 45, passing: 49}}
  - {name: El Minyawy, number: 14, role: midfielder, build: tall, hairstyle: afro, hair: black, skin: brown,
     face: goatee, ratings: {control: 44, passing: 46}}
  - {name: Sohagy, number: 15, role: midfielder, gender: woman, hairstyle: curls, hair: black, skin: tan,
     headwear: headscarf, headwear_colour: sky, boots: white, ratings: {control: 48, passing: 46, tackling: 49}}
  - {name: El Saqr, number: 9, role: striker, build: slight, hairstyle: crop, hair: black, skin: tan, face: stubble,
     trait: dribbler,
     ratings: {pace: 68, agility: 66, strength: 26, control: 69, passing: 31, shooting: 53, tackling: 26}}
  - {name: Barqawy, number: 10, role: striker, gender: woman, build: slight, hairstyle: long, hair: black, skin: tan,
     ratings: {pace: 50, passing: 34, shooting: 52, tackling: 28}}
  - {name: Zaqaziqy, number: 16, role: striker, hairstyle: crop, hair: black, skin: tan, boots: yellow,
     ratings: {pace: 47, strength: 47, passing: 29, shooting: 53, tackling: 27}}
  - {name: Siwany, number: 12, role: keeper, gender: woman, build: tall, hairstyle: braids, hair: black, skin: brown,
     headwear: headband, headwear_colour: white, boots: orange, ratings: {keeping: 43}}
