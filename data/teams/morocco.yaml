name: Morocco
short_name: MAR
about: Two tight lines, then away down the wings.
kit: {shirt: red, trim: green, shorts: green}
second_kit: {shirt: white, trim: green}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {r: red, g: green}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrggrrrrrrrr
    - rrrrrrrrggrrrrrrrr
    - rrrrrrggggggrrrrrr
    - rrrrrrrggggrrrrrrr
    - rrrrrrrggggrrrrrrr
    - rrrrrrrgrrgrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
formations: {arcade: 3-2-1, classic: 4-3-3, cage: 2-1}
style: {depth: 10, width: 70, pressing: 30, counter_attack: 100}
ratings: {pace: 58, agility: 53, strength: 47, control: 53, passing: 53, shooting: 47, tackling: 58, keeping: 53}
players:
  - {name: Benzerhoun, number: 1, role: keeper, build: tall, hairstyle: band, hair: black, skin: tan, face: stubble,
     boots: teal}
  - {name: El Atlassi, number: 2, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: black,
     skin: tan, headwear: headscarf, headwear_colour: white, boots: white,
     ratings: {strength: 56, control: 44, shooting: 36, tackling: 68}}
  - {name: Tazrouti, number: 4, role: defender, build: stocky, hairstyle: mop, hair: black, skin: tan, face: moustache,
     headwear: head_guard, headwear_colour: black, ratings: {strength: 57, control: 47, shooting: 35, tackling: 75}}
  - {name: Aït Mellal, number: 5, role: defender, gender: woman, hairstyle: afro, hair: black, skin: brown,
     boots: white, ratings: {strength: 52, control: 46, shooting: 33, tackling: 71}}
  - {name: Boukhrissa, number: 3, role: defender, build: stocky, hairstyle: mop, hair: black, skin: tan,
     ratings: {strength: 57, control: 46, shooting: 31, tackling: 70}}
  - {name: Ouarzadi, number: 13, role: defender, gender: woman, hairstyle: ponytail, hair: black, skin: tan,
     headwear: headscarf, headwear_colour: white,
     ratings: {pace: 63, strength: 55, control: 48, shooting: 35, tackling: 66}}
  - {name: Chefchani, number: 7, role: midfielder, gender: woman, build: slight, hairstyle: bob, hair: black, skin: tan,
     glasses: spectacles, ratings: {control: 59, passing: 62}}
  - {name: El Mansari, number: 6, role: midfielder, build: stocky, hairstyle: quiff, hair: black, skin: tan,
     face: stubble, trait: hard_man, ratings: {agility: 44, strength: 75, control: 60, passing: 60, tackling: 86}}
  - {name: Zagouri, number: 8, role: midfielder, gender: woman, build: stocky, hairstyle: long, hair: black, skin: tan,
     headwear: headscarf, headwear_colour: teal, ratings: {control: 58, passing: 58}}
  - {name: Benkirach, number: 11, role: midfielder, build: slight, hairstyle: crop, hair: black, skin: tan,
     ratings: {control: 60, passing: 60}}
  - {name: Amezrane, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: bun, hair: black, skin: tan,
     ratings: {control: 59, passing: 58}}
  - {name: Tafilali, number: 15, role: midfielder, hairstyle: tail, hair: black, skin: tan, headwear: headband,
     ratings: {control: 59, passing: 56, tackling: 64}}
  - {name: Sebbouhi, number: 9, role: striker, build: slight, hairstyle: crop, hair: black, skin: tan, face: moustache,
     trait: dribbler,
     ratings: {pace: 82, agility: 75, strength: 35, control: 79, passing: 44, shooting: 62, tackling: 40}}
  - {name: El Barqi, number: 10, role: striker, gender: woman, hairstyle: braids, hair: black, skin: tan, boots: yellow,
     ratings: {pace: 66, passing: 44, shooting: 59, tackling: 39}}
  - {name: Idrassen, number: 16, role: striker, build: slight, hairstyle: crop, hair: black, skin: brown, face: stubble,
     ratings: {pace: 60, strength: 56, passing: 47, shooting: 57, tackling: 45}}
  - {name: Lamrouch, number: 12, role: keeper, gender: woman, build: tall, hairstyle: curls, hair: black, skin: tan,
     boots: teal, ratings: {keeping: 47}}
