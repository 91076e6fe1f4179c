name: Switzerland
short_name: SUI
about: Tidy, patient, and never out of shape.
kit: {shirt: red, trim: white, shorts: white}
second_kit: {shirt: white, trim: red, shorts: red}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {r: red, w: white}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrwwrrrrrrrr
    - rrrrrrrrwwrrrrrrrr
    - rrrrrrrrwwrrrrrrrr
    - rrrrrwwwwwwwwrrrrr
    - rrrrrwwwwwwwwrrrrr
    - rrrrrrrrwwrrrrrrrr
    - rrrrrrrrwwrrrrrrrr
    - rrrrrrrrwwrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
formations: {arcade: 3-2-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 30, width: 40, pressing: 40, counter_attack: 40}
ratings: {pace: 45, agility: 50, strength: 50, control: 50, passing: 50, shooting: 45, tackling: 55, keeping: 55}
players:
  - {name: Gletschi, number: 1, role: keeper, hairstyle: bald, hair: brown, skin: pale, face: stubble}
  - {name: Zurflühen, number: 2, role: defender, hairstyle: crop, hair: black, skin: brown, face: moustache}
  - {name: Amstalder, number: 4, role: defender, hairstyle: quiff, hair: ginger, skin: tan, face: moustache,
     ratings: {tackling: 64, strength: 55}}
  - {name: Rochaix, number: 5, role: defender, hairstyle: crop, hair: black, skin: pale, boots: teal}
  - {name: Bernasco, number: 3, role: defender, hairstyle: quiff, hair: brown, skin: pale, boots: white}
  - {name: Imboder, number: 13, role: defender, hairstyle: crop, hair: brown, skin: tan, face: goatee,
     ratings: {pace: 50, tackling: 50}}
  - {name: Chablaisan, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: brown}
  - {name: Uhrwyler, number: 6, role: midfielder, hairstyle: quiff, hair: blond, skin: pale, face: beard,
     ratings: {passing: 59, control: 55}}
  - {name: Krasniri, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: brown, face: stubble}
  - {name: Tobelmann, number: 11, role: midfielder, hairstyle: tail, hair: blond, skin: pale, face: stubble}
  - {name: Valmaggi, number: 14, role: midfielder, hairstyle: quiff, hair: ginger, skin: pale, face: beard}
  - {name: Aebiswil, number: 15, role: midfielder, hairstyle: band, hair: black, skin: brown,
     ratings: {tackling: 62, passing: 45}}
  - {name: Gämperle, number: 9, role: striker, hairstyle: bald, hair: blond, skin: pale,
     ratings: {shooting: 54, pace: 49}}
  - {name: Favrelet, number: 10, role: striker, hairstyle: band, hair: blond, skin: pale, face: stubble}
  - {name: Stäubli, number: 16, role: striker, hairstyle: quiff, hair: blond, skin: pale, boots: white,
     ratings: {strength: 59, pace: 40}}
  - {name: Caduffer, number: 12, role: keeper, hairstyle: quiff, hair: brown, skin: pale, face: stubble,
     ratings: {keeping: 50}}
