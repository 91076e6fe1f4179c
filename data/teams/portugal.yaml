name: Portugal
short_name: POR
about: Tricky wingers who want the ball early.
kit: {shirt: claret, trim: green, shorts: green}
second_kit: {shirt: white, trim: claret}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {g: green, r: red, y: yellow, w: white}
  rows:
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - ggggggyyrrrrrrrrrr
    - gggggywwyrrrrrrrrr
    - gggggywwyrrrrrrrrr
    - ggggggyyrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 50, width: 80, pressing: 40, counter_attack: 70}
ratings: {pace: 55, agility: 60, strength: 50, control: 60, passing: 55, shooting: 55, tackling: 50, keeping: 55}
players:
  - {name: Albuquerém, number: 1, role: keeper, build: stocky, hairstyle: band, hair: brown, skin: pale, face: stubble}
  - {name: Pedregal, number: 2, role: defender, build: stocky, hairstyle: crop, hair: black, skin: tan, boots: white,
     ratings: {strength: 56, control: 54, shooting: 43, tackling: 62}}
  - {name: Sobreirão, number: 4, role: defender, gender: woman, build: stocky, hairstyle: bunches, hair: black,
     skin: tan, trait: hard_man, ratings: {agility: 51, strength: 78, control: 54, shooting: 39, tackling: 78}}
  - {name: Valadim, number: 5, role: defender, build: tall, hairstyle: quiff, hair: brown, skin: tan, face: stubble,
     ratings: {strength: 55, control: 54, shooting: 42, tackling: 63}}
  - {name: Carvalhosa, number: 3, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: black,
     skin: tan, boots: red, ratings: {strength: 57, control: 53, shooting: 42, tackling: 61}}
  - {name: Montargil, number: 13, role: defender, hairstyle: crop, hair: black, skin: tan, face: stubble,
     headwear: headband, ratings: {pace: 60, strength: 61, control: 54, shooting: 38, tackling: 58}}
  - {name: Figueirim, number: 7, role: midfielder, gender: woman, build: stocky, hairstyle: bun, hair: black, skin: tan,
     trait: long_shot, ratings: {control: 67, passing: 65, shooting: 86}}
  - {name: Loureiral, number: 6, role: midfielder, hairstyle: mop, hair: black, skin: pale,
     ratings: {control: 67, passing: 64}}
  - {name: Brandoa, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: long, hair: brown, skin: pale,
     glasses: goggles, ratings: {control: 63, passing: 66}}
  - {name: Tavarede, number: 11, role: midfielder, build: slight, hairstyle: crop, hair: black, skin: tan, boots: white,
     ratings: {control: 62, passing: 63}}
  - {name: Seixinho, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: curls, hair: black,
     skin: brown, boots: red, ratings: {control: 62, passing: 61}}
  - {name: Alcoforado, number: 15, role: midfielder, hairstyle: cornrows, hair: black, skin: brown,
     ratings: {control: 63, passing: 57, tackling: 56}}
  - {name: Corvelo, number: 9, role: striker, gender: woman, build: slight, hairstyle: ponytail, hair: black,
     skin: pale, boots: white, trait: dribbler,
     ratings: {pace: 78, agility: 85, strength: 38, control: 87, passing: 49, shooting: 70, tackling: 34}}
  - {name: Gaivotas, number: 10, role: striker, build: slight, hairstyle: spikes, hair: brown, skin: tan, face: goatee,
     ratings: {pace: 61, passing: 50, shooting: 68, tackling: 31}}
  - {name: Raposinho, number: 16, role: striker, gender: woman, build: tall, hairstyle: bob, hair: black, skin: tan,
     boots: white, ratings: {pace: 54, strength: 59, passing: 47, shooting: 65, tackling: 32}}
  - {name: Vilarim, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: ponytail, hair: brown, skin: tan,
     boots: white, ratings: {keeping: 50}}
