name: Poland
short_name: POL
about: They defend the box and look for the big striker.
kit: {shirt: white, trim: red, shorts: red}
second_kit: {shirt: red, trim: white}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {w: white, r: red}
  rows: [w, r]
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 20, width: 50, pressing: 20, counter_attack: 80}
ratings: {pace: 47, agility: 42, strength: 47, control: 42, passing: 47, shooting: 53, tackling: 47, keeping: 53}
players:
  - {name: Zaporęba, number: 1, role: keeper, gender: woman, build: tall, hairstyle: long, hair: blond, skin: pale,
     face: rosy}
  - {name: Dębowiąz, number: 2, role: defender, gender: woman, hairstyle: curls, hair: blond, skin: pale,
     glasses: spectacles, boots: white, ratings: {strength: 55, control: 33, shooting: 36, tackling: 59}}
  - {name: Głazowicz, number: 4, role: defender, build: tall, hairstyle: tail, hair: brown, skin: pale,
     ratings: {strength: 59, control: 33, shooting: 38, tackling: 66}}
  - {name: Żelaźniak, number: 5, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: blond,
     skin: pale, ratings: {strength: 58, control: 33, shooting: 39, tackling: 60}}
  - {name: Skałecki, number: 3, role: defender, build: stocky, hairstyle: quiff, hair: brown, skin: pale,
     ratings: {strength: 54, control: 36, shooting: 42, tackling: 62}}
  - {name: Wierzbołek, number: 13, role: defender, gender: woman, hairstyle: cornrows, hair: black, skin: brown,
     ratings: {pace: 53, strength: 55, control: 37, shooting: 36, tackling: 59}}
  - {name: Źródlak, number: 7, role: midfielder, build: stocky, hairstyle: tail, hair: ginger, skin: pale, boots: teal,
     ratings: {control: 48, passing: 53}}
  - {name: Jastrząbek, number: 6, role: midfielder, gender: woman, hairstyle: bob, hair: blond, skin: pale, face: rosy,
     trait: long_shot, ratings: {control: 47, passing: 56, shooting: 84}}
  - {name: Łąkowiec, number: 8, role: midfielder, build: slight, hairstyle: crop, hair: brown, skin: pale,
     boots: yellow, ratings: {control: 44, passing: 57}}
  - {name: Świerszczyk, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: ginger,
     skin: pale, ratings: {control: 49, passing: 52}}
  - {name: Modrzewiak, number: 14, role: midfielder, build: tall, hairstyle: crop, hair: black, skin: brown,
     ratings: {control: 43, passing: 53}}
  - {name: Pszczółka, number: 15, role: midfielder, gender: woman, hairstyle: afro, hair: black, skin: brown,
     boots: red, ratings: {control: 45, passing: 50, tackling: 54}}
  - {name: Błyskawicz, number: 9, role: striker, build: tall, hairstyle: crop, hair: brown, skin: pale, face: moustache,
     headwear: headband, headwear_colour: white, trait: target_man,
     ratings: {pace: 35, agility: 28, strength: 83, passing: 38, shooting: 72, tackling: 33}}
  - {name: Strzałkoń, number: 10, role: striker, gender: woman, hairstyle: puffs, hair: black, skin: brown, boots: teal,
     ratings: {pace: 52, passing: 42, shooting: 66, tackling: 34}}
  - {name: Gromadzień, number: 16, role: striker, build: slight, hairstyle: crop, hair: blond, skin: pale,
     face: moustache, glasses: spectacles, ratings: {pace: 46, strength: 56, passing: 42, shooting: 64, tackling: 29}}
  - {name: Żurawiński, number: 12, role: keeper, build: tall, hairstyle: band, hair: black, skin: tan, boots: red,
     ratings: {keeping: 47}}
