name: Brazil
short_name: BRA
about: Wide, quick and always after the ball at their feet.
kit: {shirt: yellow, trim: green, shorts: blue, socks: white}
second_kit: {shirt: blue, trim: white, shorts: white}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {g: green, y: yellow, n: navy, w: white}
  rows:
    - gggggggggggggggggg
    - ggggggggyygggggggg
    - ggggggyyyyyygggggg
    - gggggyynnnnyyggggg
    - gggyyywwnnnnyyyggg
    - ggyyyynnwwnnyyyygg
    - ggyyyynnnnwwyyyygg
    - gggyyynnnnnnyyyggg
    - gggggyynnnnyyggggg
    - ggggggyyyyyygggggg
    - ggggggggyygggggggg
    - gggggggggggggggggg
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 70, width: 90, pressing: 50, counter_attack: 30}
ratings: {pace: 59, agility: 64, strength: 54, control: 64, passing: 59, shooting: 59, tackling: 54, keeping: 59}
players:
  - {name: Taquarão, number: 1, role: keeper, build: stocky, hairstyle: crop, hair: blond, skin: pale, face: beard,
     headwear: cap, headwear_colour: navy, boots: red}
  - {name: Bragantel, number: 2, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: brown,
     skin: pale, boots: red, ratings: {strength: 63, control: 56, shooting: 46, tackling: 66}}
  - {name: Juvenildo, number: 4, role: defender, build: stocky, hairstyle: crop, hair: black, skin: pale, face: stubble,
     ratings: {strength: 62, control: 58, shooting: 48, tackling: 71}}
  - {name: Marcelão, number: 5, role: defender, hairstyle: crop, hair: black, skin: deep, face: goatee,
     headwear: headband, boots: teal, ratings: {strength: 64, control: 55, shooting: 43, tackling: 69}}
  - {name: Dorivaldo, number: 3, role: defender, build: stocky, hairstyle: locs, hair: black, skin: deep, face: beard,
     boots: red, ratings: {strength: 61, control: 59, shooting: 47, tackling: 67}}
  - {name: Tiãozinho, number: 13, role: defender, hairstyle: afro, hair: black, skin: brown, face: beard,
     glasses: spectacles, ratings: {pace: 64, strength: 59, control: 61, shooting: 46, tackling: 66}}
  - {name: Caetaninha, number: 7, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: brown,
     skin: pale, boots: red, trait: dribbler, ratings: {pace: 82, agility: 87, strength: 46, control: 90, passing: 64}}
  - {name: Zé Pipoca, number: 6, role: midfielder, build: slight, hairstyle: crop, hair: black, skin: deep,
     boots: white, trait: playmaker, ratings: {pace: 53, control: 86, passing: 91}}
  - {name: Waldemira, number: 8, role: midfielder, gender: woman, hairstyle: bunches, hair: brown, skin: pale,
     boots: yellow, ratings: {control: 70, passing: 69}}
  - {name: Lucélio, number: 11, role: midfielder, build: slight, hairstyle: mohawk, hair: black, skin: brown,
     face: stubble, ratings: {control: 65, passing: 67}}
  - {name: Nandica, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: bun, hair: black, skin: pale,
     boots: white, ratings: {control: 69, passing: 67}}
  - {name: Jacirinho, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, boots: white,
     ratings: {control: 69, passing: 65, tackling: 60}}
  - {name: Faísca, number: 9, role: striker, build: slight, hairstyle: spikes, hair: black, skin: pale, face: stubble,
     trait: dribbler,
     ratings: {pace: 82, agility: 86, strength: 43, control: 92, passing: 54, shooting: 70, tackling: 41}}
  - {name: Pitanguinha, number: 10, role: striker, gender: woman, hairstyle: bob, hair: blond, skin: tan,
     ratings: {pace: 62, passing: 51, shooting: 72, tackling: 39}}
  - {name: Edivânio, number: 16, role: striker, build: tall, hairstyle: crop, hair: blond, skin: pale,
     glasses: spectacles, ratings: {pace: 58, strength: 63, passing: 50, shooting: 70, tackling: 36}}
  - {name: Belmirinha, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: curls, hair: black,
     skin: deep, headwear: bandana, ratings: {keeping: 54}}
