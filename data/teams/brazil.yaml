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
  - {name: Bragantel, number: 2, role: defender, hairstyle: mop, hair: brown, skin: pale, face: goatee, boots: red}
  - {name: Juvenildo, number: 4, role: defender, hairstyle: crop, hair: black, skin: pale, face: stubble,
     ratings: {tackling: 63, strength: 58}}
  - {name: Marcelão, number: 5, role: defender, hairstyle: crop, hair: black, skin: deep, face: goatee, boots: teal}
  - {name: Dorivaldo, number: 3, role: defender, hairstyle: crop, hair: black, skin: deep, face: beard, boots: red}
  - {name: Tiãozinho, number: 13, role: defender, hairstyle: afro, hair: black, skin: brown, face: beard,
     ratings: {pace: 64, tackling: 49}}
  - {name: Caetaninho, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, boots: red}
  - {name: Zé Pipoca, number: 6, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: white,
     ratings: {passing: 68, control: 69}}
  - {name: Waldemiro, number: 8, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, boots: yellow}
  - {name: Lucélio, number: 11, role: midfielder, hairstyle: mohawk, hair: black, skin: brown, face: stubble}
  - {name: Nandico, number: 14, role: midfielder, hairstyle: quiff, hair: black, skin: pale, boots: white}
  - {name: Jacirinho, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, boots: white,
     ratings: {tackling: 60, passing: 54}}
  - {name: Faísca, number: 9, role: striker, hairstyle: spikes, hair: black, skin: pale, face: stubble,
     ratings: {shooting: 68, pace: 64}}
  - {name: Pitanguinha, number: 10, role: striker, hairstyle: quiff, hair: blond, skin: tan, face: stubble}
  - {name: Edivânio, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale,
     ratings: {strength: 63, pace: 54}}
  - {name: Belmirinho, number: 12, role: keeper, hairstyle: mohawk, hair: black, skin: deep,
     ratings: {keeping: 54}}
