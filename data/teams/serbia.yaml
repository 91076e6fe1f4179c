name: Serbia
short_name: SRB
about: Big forwards, and crosses for them to head.
kit: {shirt: red, trim: gold, shorts: blue, socks: white}
second_kit: {shirt: white, trim: red}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {r: red, d: gold, b: blue, w: white}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrddrrrrrrrrrrr
    - bbbbrwwrbbbbbbbbbb
    - bbbbwrrwbbbbbbbbbb
    - bbbbrwwrbbbbbbbbbb
    - bbbbbrrbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 2-2-2, classic: 3-5-2, cage: 1-2}
style: {depth: 50, width: 100, pressing: 30, counter_attack: 40}
ratings: {pace: 40, agility: 40, strength: 51, control: 45, passing: 45, shooting: 51, tackling: 45, keeping: 45}
players:
  - {name: Бедемић, number: 1, role: keeper, build: tall, hairstyle: bald, hair: blond, skin: pale, face: goatee,
     boots: white}
  - {name: Храстић, number: 2, role: defender, build: stocky, hairstyle: band, hair: ginger, skin: pale, boots: white,
     ratings: {strength: 61, control: 38, shooting: 40, tackling: 54}}
  - {name: Гвозденац, number: 4, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: blond,
     skin: pale, glasses: goggles, boots: orange, ratings: {strength: 63, control: 41, shooting: 39, tackling: 63}}
  - {name: Стењанин, number: 5, role: defender, hairstyle: crop, hair: blond, skin: pale, face: moustache,
     ratings: {strength: 58, control: 38, shooting: 38, tackling: 57}}
  - {name: Ђердапић, number: 3, role: defender, gender: woman, build: stocky, hairstyle: bob, hair: blond, skin: pale,
     boots: orange, ratings: {strength: 62, control: 36, shooting: 36, tackling: 56}}
  - {name: Љубичанин, number: 13, role: defender, hairstyle: bald, hair: brown, skin: tan, boots: teal,
     ratings: {pace: 45, strength: 57, control: 37, shooting: 34, tackling: 54}}
  - {name: Њиварић, number: 7, role: midfielder, gender: woman, build: stocky, hairstyle: bunches, hair: blond,
     skin: pale, ratings: {control: 52, passing: 55}}
  - {name: Дунавац, number: 6, role: midfielder, build: slight, hairstyle: tail, hair: brown, skin: pale, boots: red,
     trait: long_shot, ratings: {control: 48, passing: 53, shooting: 85}}
  - {name: Шумадић, number: 8, role: midfielder, gender: woman, hairstyle: bun, hair: brown, skin: pale,
     ratings: {control: 49, passing: 55}}
  - {name: Ћупријић, number: 11, role: midfielder, build: slight, hairstyle: band, hair: brown, skin: tan, boots: red,
     ratings: {control: 46, passing: 56}}
  - {name: Јаворац, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: long, hair: brown, skin: pale,
     glasses: shades, ratings: {control: 47, passing: 51}}
  - {name: Џинић, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: pale, face: stubble,
     headwear: headband, ratings: {control: 46, passing: 50, tackling: 52}}
  - {name: Громовић, number: 9, role: striker, gender: woman, build: tall, hairstyle: curls, hair: blond, skin: pale,
     headwear: bandana, boots: orange, trait: target_man,
     ratings: {pace: 26, agility: 30, strength: 84, passing: 39, shooting: 69, tackling: 31}}
  - {name: Соколац, number: 10, role: striker, hairstyle: crop, hair: black, skin: brown, face: beard, boots: white,
     ratings: {pace: 48, passing: 41, shooting: 62, tackling: 28}}
  - {name: Мачванин, number: 16, role: striker, gender: woman, build: tall, hairstyle: braids, hair: brown, skin: pale,
     boots: orange, ratings: {pace: 39, strength: 60, passing: 39, shooting: 64, tackling: 27}}
  - {name: Жеравић, number: 12, role: keeper, gender: woman, build: tall, hairstyle: ponytail, hair: brown, skin: pale,
     boots: teal, ratings: {keeping: 40}}
