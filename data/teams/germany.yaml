name: Germany
short_name: GER
about: They press from the first whistle to the last.
kit: {shirt: white, trim: black, shorts: black}
second_kit: {shirt: forest, trim: white, shorts: white}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {k: black, r: red, y: yellow}
  rows: [k, r, y]
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 80, width: 50, pressing: 100, counter_attack: 50}
ratings: {pace: 52, agility: 52, strength: 57, control: 57, passing: 62, shooting: 57, tackling: 57, keeping: 62}
players:
  - {name: Eichwalder, number: 1, role: keeper, build: tall, hairstyle: spikes, hair: blond, skin: pale, face: rosy,
     boots: white, trait: sweeper_keeper, ratings: {pace: 70, passing: 79, keeping: 76}}
  - {name: Brückhoff, number: 2, role: defender, build: stocky, hairstyle: quiff, hair: blond, skin: pale,
     face: moustache, headwear: head_guard, headwear_colour: black,
     ratings: {strength: 67, control: 50, shooting: 42, tackling: 66}}
  - {name: Stahlmeier, number: 4, role: defender, gender: woman, build: tall, hairstyle: curls, hair: blond, skin: pale,
     ratings: {strength: 65, control: 53, shooting: 44, tackling: 70}}
  - {name: Rothenbeck, number: 5, role: defender, hairstyle: spikes, hair: ginger, skin: pale, face: beard,
     ratings: {strength: 68, control: 49, shooting: 40, tackling: 72}}
  - {name: Kesselhut, number: 3, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: blond,
     skin: pale, boots: red, ratings: {strength: 68, control: 49, shooting: 43, tackling: 68}}
  - {name: Dornkamp, number: 13, role: defender, hairstyle: quiff, hair: black, skin: pale, face: stubble,
     glasses: spectacles, ratings: {pace: 57, strength: 63, control: 52, shooting: 44, tackling: 69}}
  - {name: Lindhäuser, number: 7, role: midfielder, gender: woman, hairstyle: bun, hair: ginger, skin: pale,
     ratings: {control: 63, passing: 73}}
  - {name: Özdemann, number: 6, role: midfielder, build: stocky, hairstyle: crop, hair: blond, skin: pale,
     trait: playmaker, ratings: {pace: 46, control: 79, passing: 90}}
  - {name: Falkenried, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: black,
     skin: brown, ratings: {control: 58, passing: 67}}
  - {name: Wiesenrath, number: 11, role: midfielder, build: slight, hairstyle: mop, hair: ginger, skin: pale,
     glasses: shades, boots: yellow, ratings: {control: 64, passing: 69}}
  - {name: Grünbacher, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: bunches, hair: brown,
     skin: pale, ratings: {control: 62, passing: 68}}
  - {name: Tiefenau, number: 15, role: midfielder, hairstyle: spikes, hair: black, skin: pale,
     ratings: {control: 63, passing: 66, tackling: 64}}
  - {name: Sturmhöfel, number: 9, role: striker, build: tall, hairstyle: quiff, hair: black, skin: tan, boots: white,
     trait: target_man, ratings: {pace: 38, agility: 42, strength: 90, passing: 58, shooting: 78, tackling: 42}}
  - {name: Hasenkötter, number: 10, role: striker, gender: woman, hairstyle: bob, hair: brown, skin: pale,
     headwear: headband, boots: white, ratings: {pace: 59, passing: 56, shooting: 69, tackling: 39}}
  - {name: Achterberg, number: 16, role: striker, build: tall, hairstyle: spikes, hair: ginger, skin: pale,
     face: stubble, ratings: {pace: 51, strength: 66, passing: 54, shooting: 67, tackling: 44}}
  - {name: Volkmarsen, number: 12, role: keeper, gender: woman, build: tall, hairstyle: long, hair: ginger, skin: pale,
     ratings: {keeping: 57}}
