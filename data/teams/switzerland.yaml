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
  - {name: Gletschi, number: 1, role: keeper, build: tall, hairstyle: bald, hair: brown, skin: pale, face: stubble,
     headwear: cap, headwear_colour: black}
  - {name: Zurflühen, number: 2, role: defender, gender: woman, hairstyle: braids, hair: black, skin: brown,
     ratings: {strength: 59, control: 47, shooting: 28, tackling: 67}}
  - {name: Amstalder, number: 4, role: defender, build: stocky, hairstyle: quiff, hair: ginger, skin: tan,
     face: moustache, ratings: {strength: 62, control: 43, shooting: 29, tackling: 72}}
  - {name: Rochaix, number: 5, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: black, skin: pale,
     headwear: headband, boots: teal, ratings: {strength: 55, control: 45, shooting: 28, tackling: 67}}
  - {name: Bernasco, number: 3, role: defender, build: stocky, hairstyle: quiff, hair: brown, skin: pale,
     glasses: spectacles, boots: white, ratings: {strength: 59, control: 47, shooting: 29, tackling: 68}}
  - {name: Imboder, number: 13, role: defender, gender: woman, hairstyle: ponytail, hair: brown, skin: tan,
     ratings: {pace: 50, strength: 57, control: 46, shooting: 33, tackling: 61}}
  - {name: Chablaisan, number: 7, role: midfielder, hairstyle: locs, hair: black, skin: brown, trait: long_shot,
     ratings: {control: 56, passing: 59, shooting: 79}}
  - {name: Uhrwyler, number: 6, role: midfielder, gender: woman, build: stocky, hairstyle: long, hair: blond,
     skin: pale, trait: playmaker, ratings: {pace: 37, control: 69, passing: 80}}
  - {name: Krasniri, number: 8, role: midfielder, build: slight, hairstyle: cornrows, hair: black, skin: brown,
     face: stubble, ratings: {control: 56, passing: 61}}
  - {name: Tobelmann, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: curls, hair: blond,
     skin: pale, glasses: shades, ratings: {control: 54, passing: 57}}
  - {name: Valmaggi, number: 14, role: midfielder, build: tall, hairstyle: quiff, hair: ginger, skin: pale, face: beard,
     ratings: {control: 57, passing: 61}}
  - {name: Aebiswil, number: 15, role: midfielder, gender: woman, hairstyle: cornrows, hair: black, skin: brown,
     ratings: {control: 51, passing: 56, tackling: 62}}
  - {name: Gämperle, number: 9, role: striker, gender: woman, hairstyle: bun, hair: blond, skin: pale,
     ratings: {pace: 50, passing: 45, shooting: 62, tackling: 37}}
  - {name: Favrelet, number: 10, role: striker, build: slight, hairstyle: band, hair: blond, skin: pale, face: stubble,
     ratings: {pace: 49, passing: 41, shooting: 55, tackling: 36}}
  - {name: Stäubli, number: 16, role: striker, gender: woman, build: tall, hairstyle: bob, hair: blond, skin: pale,
     boots: white, ratings: {strength: 59, passing: 44, shooting: 58, tackling: 40}}
  - {name: Caduffer, number: 12, role: keeper, gender: woman, build: tall, hairstyle: ponytail, hair: brown, skin: pale,
     ratings: {keeping: 50}}
