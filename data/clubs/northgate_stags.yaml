name: Northgate Stags
short_name: NGS
about: Eleven points clear, and that is only the antlers.
kit: {shirt: claret, trim: sky, shorts: white, socks: claret}
second_kit: {shirt: sky, second: claret, pattern: hoops, shorts: sky, socks: sky}
keeper_kit: {shirt: green, trim: black, shorts: black, socks: green}
flag:
  colours: {c: claret, r: cream, g: gold, k: black}
  rows:
    - cccccccccccccccccc
    - crccrccccccccrccrc
    - crccrcrccccrcrccrc
    - crrrrcrccccrcrrrrc
    - cccrrrrccccrrrrccc
    - ccccccrrccrrcccccc
    - cccggcggggggcggccc
    - cccccggkggkggccccc
    - ccccccggggggcccccc
    - cccccccggggccccccc
    - cccccccgkkgccccccc
    - cccccccccccccccccc
stadium: thunderhead
formations: {arcade: 3-2-1, classic: 3-5-2, cage: 2-1}
style: {depth: 45, width: 65, pressing: 55, counter_attack: 80}
ratings: {pace: 62, agility: 59, strength: 59, control: 57, passing: 55, shooting: 59, tackling: 60, keeping: 61}
players:
  - {name: Harthorn, number: 1, role: keeper, gender: man, build: average, hairstyle: mop, hair: black, skin: brown,
     boots: gold, trait: sweeper_keeper, ratings: {pace: 74, passing: 65, keeping: 79}}
  - {name: Brockenby, number: 12, role: keeper, gender: man, build: average, hairstyle: afro, hair: blond, skin: pale,
     face: moustache, boots: teal, ratings: {keeping: 56}}
  - {name: Hjortdal, number: 4, role: defender, gender: woman, build: stocky, hairstyle: crop, hair: black, skin: tan,
     boots: gold, trait: hard_man, ratings: {strength: 79, control: 51, shooting: 46, tackling: 85}}
  - {name: Tynecroft, number: 5, role: defender, gender: man, build: average, hairstyle: spikes, hair: brown,
     skin: brown, face: stubble, ratings: {pace: 65, strength: 66, control: 53, shooting: 49, tackling: 71}}
  - {name: Glenarvie, number: 2, role: defender, gender: man, build: stocky, hairstyle: bald, hair: brown, skin: pale,
     ratings: {pace: 58, strength: 65, control: 53, shooting: 46, tackling: 70}}
  - {name: Roebright, number: 3, role: defender, gender: man, build: average, hairstyle: afro, hair: black, skin: pale,
     face: beard, ratings: {pace: 59, strength: 64, control: 50, shooting: 45, tackling: 69}}
  - {name: Agbonrin, number: 13, role: defender, gender: woman, build: tall, hairstyle: puffs, hair: black, skin: brown,
     ratings: {pace: 58, strength: 63, control: 52, shooting: 47, tackling: 68}}
  - {name: Fallowby, number: 8, role: midfielder, gender: woman, build: average, hairstyle: bunches, hair: grey,
     skin: tan, ratings: {strength: 62, control: 64, passing: 64}}
  - {name: Jelenik, number: 6, role: midfielder, gender: woman, build: tall, hairstyle: bun, hair: grey, skin: pale,
     ratings: {pace: 65, control: 63, passing: 63}}
  - {name: Corriemor, number: 7, role: midfielder, gender: man, build: stocky, hairstyle: mop, hair: grey, skin: brown,
     ratings: {pace: 58, control: 62, passing: 62}}
  - {name: Brackwell, number: 11, role: midfielder, gender: man, build: average, hairstyle: spikes, hair: grey,
     skin: deep, ratings: {pace: 60, control: 61, passing: 61}}
  - {name: Hirvela, number: 14, role: midfielder, gender: man, build: average, hairstyle: crop, hair: brown, skin: deep,
     face: beard, boots: yellow, ratings: {strength: 55, control: 60, passing: 60}}
  - {name: Monarque, number: 9, role: striker, gender: woman, build: tall, hairstyle: puffs, hair: brown, skin: pale,
     boots: red, trait: target_man, ratings: {pace: 56, strength: 84, passing: 49, shooting: 79, tackling: 46}}
  - {name: Staghelm, number: 10, role: striker, gender: woman, build: tall, hairstyle: bob, hair: black, skin: pale,
     glasses: goggles, ratings: {pace: 67, agility: 63, passing: 47, shooting: 71, tackling: 44}}
  - {name: Venmore, number: 15, role: striker, gender: woman, build: tall, hairstyle: ponytail, hair: black,
     skin: brown, ratings: {pace: 66, strength: 55, passing: 50, shooting: 70, tackling: 45}}
  - {name: Barasingh, number: 16, role: striker, gender: woman, build: average, hairstyle: bun, hair: brown, skin: tan,
     ratings: {pace: 65, strength: 57, passing: 49, shooting: 69, tackling: 43}}
