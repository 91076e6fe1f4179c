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
formations: {arcade: 2-2-2, classic: 4-2-3-1, cage: 1-2}
style: {depth: 70, width: 90, pressing: 50, counter_attack: 30}
ratings: {pace: 64, agility: 72, strength: 56, control: 72, passing: 64, shooting: 64, tackling: 56, keeping: 64}
players:
  - {name: Taquarão, number: 1, role: keeper, hairstyle: crop, hair: blond, skin: pale, face: beard, boots: red}
  - {name: Bragantel, number: 2, role: defender, hairstyle: mop, hair: brown, skin: pale, face: goatee, boots: red}
  - {name: Juvenildo, number: 4, role: defender, hairstyle: crop, hair: black, skin: pale, face: stubble,
     ratings: {tackling: 70, strength: 63}}
  - {name: Marcelão, number: 5, role: defender, hairstyle: crop, hair: black, skin: deep, face: goatee, boots: teal}
  - {name: Dorivaldo, number: 3, role: defender, hairstyle: crop, hair: black, skin: deep, face: beard, boots: red}
  - {name: Tiãozinho, number: 13, role: defender, hairstyle: afro, hair: black, skin: brown, face: beard,
     ratings: {pace: 72, tackling: 48}}
  - {name: Caetaninho, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, boots: red}
  - {name: Zé Pipoca, number: 6, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: white,
     ratings: {passing: 78, control: 79}}
  - {name: Waldemiro, number: 8, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, boots: yellow}
  - {name: Lucélio, number: 11, role: midfielder, hairstyle: mohawk, hair: black, skin: brown, face: stubble}
  - {name: Nandico, number: 14, role: midfielder, hairstyle: quiff, hair: black, skin: pale, boots: white}
  - {name: Jacirinho, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, boots: white,
     ratings: {tackling: 66, passing: 56}}
  - {name: Faísca, number: 9, role: striker, hairstyle: spikes, hair: black, skin: pale, face: stubble,
     ratings: {shooting: 78, pace: 71}}
  - {name: Pitanguinha, number: 10, role: striker, hairstyle: quiff, hair: blond, skin: tan, face: stubble}
  - {name: Edivânio, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale,
     ratings: {strength: 70, pace: 56}}
  - {name: Belmirinho, number: 12, role: keeper, hairstyle: mohawk, hair: black, skin: deep,
     ratings: {keeping: 56}}
