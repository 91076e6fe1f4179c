name: Zenith Al-Qamar
short_name: ZAQ
about: Does its best work under lights, and never has an off phase.
kit: {shirt: black, second: gold, pattern: band, shorts: black, socks: black}
second_kit: {shirt: white, second: teal, pattern: halves, shorts: white, socks: white}
keeper_kit: {shirt: grey, second: white, pattern: band, shorts: grey, socks: grey}
flag:
  colours: {n: navy, c: cream, y: yellow}
  rows:
    - nnnnnnnnnnnnnnnnnn
    - nnnnnccccnnnnnnnnn
    - nnnccccnnnnnnnnnnn
    - nnncccnnnnnnynnnnn
    - nncccnnnnnnyyynnnn
    - nncccnnnnyyyyyyynn
    - nncccnnnnnnyyynnnn
    - nncccnnnnnyynyynnn
    - nnncccnnnnnnnnnnnn
    - nnncccccnnccnnnnnn
    - nnnnnccccccnnnnnnn
    - nnnnnnnnnnnnnnnnnn
stadium: solana
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 72, width: 55, pressing: 78, counter_attack: 40}
ratings: {pace: 54, agility: 57, strength: 55, control: 58, passing: 58, shooting: 62, tackling: 55, keeping: 58}
players:
  - {name: Najmani, number: 1, role: keeper, gender: man, build: average, hairstyle: band, hair: grey, skin: tan,
     face: moustache, boots: orange, ratings: {keeping: 61}}
  - {name: Hilaly, number: 12, role: keeper, gender: woman, build: average, hairstyle: ponytail, hair: black,
     skin: brown, ratings: {keeping: 53}}
  - {name: Suhayl, number: 4, role: defender, gender: man, build: slight, hairstyle: mop, hair: grey, skin: deep,
     ratings: {pace: 57, strength: 63, control: 55, shooting: 49, tackling: 67}}
  - {name: Thurayan, number: 5, role: defender, gender: man, build: tall, hairstyle: tail, hair: ginger, skin: pale,
     ratings: {agility: 61, strength: 62, control: 55, shooting: 52, tackling: 66}}
  - {name: Falaki, number: 2, role: defender, gender: woman, build: average, hairstyle: long, hair: ginger, skin: tan,
     ratings: {agility: 55, strength: 61, control: 53, shooting: 49, tackling: 65}}
  - {name: Badrawi, number: 3, role: defender, gender: woman, build: slight, hairstyle: crop, hair: black, skin: deep,
     ratings: {pace: 51, strength: 60, control: 53, shooting: 48, tackling: 64}}
  - {name: Setareh, number: 13, role: defender, gender: man, build: tall, hairstyle: bald, hair: blond, skin: pale,
     face: stubble, ratings: {agility: 55, strength: 59, control: 51, shooting: 49, tackling: 63}}
  - {name: Zuhrani, number: 8, role: midfielder, gender: man, build: average, hairstyle: curls, hair: ginger,
     skin: pale, boots: pink, trait: playmaker, ratings: {pace: 48, control: 74, passing: 85}}
  - {name: Mizar, number: 6, role: midfielder, gender: man, build: average, hairstyle: afro, hair: black, skin: brown,
     boots: teal, trait: long_shot, ratings: {strength: 61, control: 64, passing: 66, shooting: 88}}
  - {name: Kamaran, number: 7, role: midfielder, gender: woman, build: stocky, hairstyle: locs, hair: brown, skin: tan,
     glasses: spectacles, headwear: headband, ratings: {agility: 55, control: 63, passing: 65}}
  - {name: Alnilam, number: 11, role: midfielder, gender: man, build: tall, hairstyle: mohawk, hair: brown, skin: tan,
     headwear: bandana, ratings: {strength: 52, control: 62, passing: 64}}
  - {name: Yildiray, number: 14, role: midfielder, gender: woman, build: stocky, hairstyle: braids, hair: ginger,
     skin: pale, ratings: {agility: 54, control: 61, passing: 63}}
  - {name: Shihabi, number: 9, role: striker, gender: woman, build: slight, hairstyle: crop, hair: black, skin: brown,
     boots: orange, trait: dribbler,
     ratings: {pace: 71, agility: 76, strength: 44, control: 81, passing: 54, shooting: 75, tackling: 37}}
  - {name: Mirzam, number: 10, role: striker, gender: woman, build: average, hairstyle: braids, hair: grey, skin: pale,
     ratings: {pace: 59, strength: 58, passing: 54, shooting: 74, tackling: 37}}
  - {name: Layali, number: 15, role: striker, gender: man, build: stocky, hairstyle: mohawk, hair: blond, skin: tan,
     glasses: goggles, ratings: {pace: 58, agility: 53, passing: 54, shooting: 73, tackling: 40}}
  - {name: Dabaran, number: 16, role: striker, gender: woman, build: average, hairstyle: puffs, hair: grey, skin: brown,
     face: rosy, ratings: {pace: 57, strength: 52, passing: 54, shooting: 72, tackling: 39}}
