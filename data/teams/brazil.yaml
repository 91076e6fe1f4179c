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
  - {name: Taquarão, number: 1, role: keeper, hairstyle: crop, hair: blond, skin: pale, face: beard, boots: red}
  - {name: Bragantel, number: 2, role: defender, hairstyle: mop, hair: brown, skin: pale, face: goatee, boots: red,
     ratings: {strength: 63, control: 56, shooting: 46, tackling: 66}}
  - {name: Juvenildo, number: 4, role: defender, hairstyle: crop, hair: black, skin: pale, face: stubble,
     ratings: {strength: 62, control: 58, shooting: 48, tackling: 71}}
  - {name: Marcelão, number: 5, role: defender, hairstyle: crop, hair: black, skin: deep, face: goatee, boots: teal,
     ratings: {strength: 64, control: 55, shooting: 43, tackling: 69}}
  - {name: Dorivaldo, number: 3, role: defender, hairstyle: crop, hair: black, skin: deep, face: beard, boots: red,
     ratings: {strength: 61, control: 59, shooting: 47, tackling: 67}}
  - {name: Tiãozinho, number: 13, role: defender, hairstyle: afro, hair: black, skin: brown, face: beard,
     ratings: {pace: 64, strength: 59, control: 61, shooting: 46, tackling: 66}}
  - {name: Caetaninho, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, boots: red,
     trait: dribbler, ratings: {pace: 82, agility: 87, strength: 46, control: 90, passing: 64}}
  - {name: Zé Pipoca, number: 6, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: white,
     trait: playmaker, ratings: {pace: 53, control: 86, passing: 91}}
  - {name: Waldemiro, number: 8, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, boots: yellow,
     ratings: {control: 70, passing: 69}}
  - {name: Lucélio, number: 11, role: midfielder, hairstyle: mohawk, hair: black, skin: brown, face: stubble,
     ratings: {control: 65, passing: 67}}
  - {name: Nandico, number: 14, role: midfielder, hairstyle: quiff, hair: black, skin: pale, boots: white,
     ratings: {control: 69, passing: 67}}
  - {name: Jacirinho, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, boots: white,
     ratings: {control: 69, passing: 65, tackling: 60}}
  - {name: Faísca, number: 9, role: striker, hairstyle: spikes, hair: black, skin: pale, face: stubble,
     trait: dribbler, ratings: {pace: 82, agility: 86, strength: 43, control: 92, passing: 54, shooting: 70, tackling: 41}}
  - {name: Pitanguinha, number: 10, role: striker, hairstyle: quiff, hair: blond, skin: tan, face: stubble,
     ratings: {pace: 62, passing: 51, shooting: 72, tackling: 39}}
  - {name: Edivânio, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale,
     ratings: {pace: 58, strength: 63, passing: 50, shooting: 70, tackling: 36}}
  - {name: Belmirinho, number: 12, role: keeper, hairstyle: mohawk, hair: black, skin: deep,
     ratings: {keeping: 54}}
