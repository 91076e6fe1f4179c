name: England
short_name: ENG
about: Get it wide and get it in the box.
kit: {shirt: white, trim: navy, shorts: navy}
second_kit: {shirt: red, trim: white, shorts: white}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {w: white, r: red}
  rows:
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - rrrrrrrrr
    - rrrrrrrrr
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 50, width: 100, pressing: 60, counter_attack: 60}
ratings: {pace: 56, agility: 51, strength: 62, control: 51, passing: 56, shooting: 62, tackling: 56, keeping: 56}
players:
  - {name: Ashcombe, number: 1, role: keeper, gender: woman, hairstyle: long, hair: brown, skin: pale, boots: white}
  - {name: Thistlewood, number: 2, role: defender, gender: woman, hairstyle: curls, hair: black, skin: deep,
     headwear: headband, headwear_colour: white, ratings: {strength: 67, control: 43, shooting: 49, tackling: 67}}
  - {name: Bramhope, number: 4, role: defender, build: stocky, hairstyle: bald, hair: black, skin: brown, boots: white,
     ratings: {strength: 72, control: 42, shooting: 47, tackling: 74}}
  - {name: Okerlow, number: 5, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: black, skin: tan,
     boots: white, ratings: {strength: 68, control: 45, shooting: 49, tackling: 68}}
  - {name: Pennyfold, number: 3, role: defender, build: stocky, hairstyle: cornrows, hair: black, skin: deep,
     glasses: goggles, boots: white, ratings: {strength: 68, control: 43, shooting: 47, tackling: 71}}
  - {name: Hartwick, number: 13, role: defender, gender: woman, build: stocky, hairstyle: bun, hair: black, skin: deep,
     boots: white, ratings: {pace: 62, strength: 73, control: 48, shooting: 47, tackling: 67}}
  - {name: Cobbledon, number: 7, role: midfielder, gender: woman, build: slight, hairstyle: ponytail, hair: blond,
     skin: tan, headwear: bandana, boots: white, trait: dribbler,
     ratings: {pace: 77, agility: 75, strength: 54, control: 77, passing: 61}}
  - {name: Dhaliwar, number: 6, role: midfielder, build: slight, hairstyle: crop, hair: black, skin: brown, face: beard,
     headwear: turban, headwear_colour: navy, boots: white, trait: long_shot,
     ratings: {control: 58, passing: 66, shooting: 95}}
  - {name: Adeyton, number: 8, role: midfielder, gender: woman, hairstyle: braids, hair: brown, skin: tan,
     ratings: {control: 53, passing: 62}}
  - {name: Winterby, number: 11, role: midfielder, build: slight, hairstyle: quiff, hair: brown, skin: pale,
     face: stubble, ratings: {control: 54, passing: 67}}
  - {name: Fairclose, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: bob, hair: blond, skin: pale,
     boots: yellow, ratings: {control: 54, passing: 66}}
  - {name: Dunnock, number: 15, role: midfielder, hairstyle: crop, hair: brown, skin: pale, face: goatee,
     ratings: {control: 56, passing: 62, tackling: 63}}
  - {name: Blythewell, number: 9, role: striker, gender: woman, build: tall, hairstyle: ponytail, hair: brown,
     skin: pale, trait: target_man,
     ratings: {pace: 42, agility: 39, strength: 95, passing: 50, shooting: 84, tackling: 37}}
  - {name: Rushbrooke, number: 10, role: striker, hairstyle: band, hair: black, skin: brown, boots: red,
     ratings: {pace: 58, passing: 50, shooting: 76, tackling: 39}}
  - {name: Tolliver, number: 16, role: striker, gender: woman, hairstyle: cornrows, hair: black, skin: deep,
     ratings: {pace: 57, strength: 71, passing: 49, shooting: 72, tackling: 43}}
  - {name: Hepplestone, number: 12, role: keeper, hairstyle: crop, hair: blond, skin: tan, face: moustache,
     ratings: {keeping: 51}}
