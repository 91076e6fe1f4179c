name: The Dog and Duck
short_name: DOG
about: The dog is suspended, so the duck is on the badge.
kit: {shirt: forest, second: yellow, pattern: halves, shorts: forest, socks: forest}
second_kit: {shirt: white, second: brown, pattern: hoops, shorts: brown, socks: white}
keeper_kit: {shirt: pink, second: white, pattern: band, shorts: pink, socks: pink}
flag:
  colours: {g: green, y: yellow, o: orange, k: black, s: sky}
  rows:
    - gggggggggggggggggg
    - gggggyyygggggggggg
    - ggggyyyyyggggggggg
    - ggooykyyyggggggggg
    - goooyyyyygggggyggg
    - gggggyyygggggyyggg
    - ggggyyyyyyyyyyyggg
    - gggyyyyyooooyyyggg
    - gggyyyyyyooyyygggg
    - ggggyyyyyyyyyggggg
    - ssssssssssssssssss
    - ssssssssssssssssss
stadium: herring
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 60, width: 58, pressing: 28, counter_attack: 66}
ratings: {pace: 41, agility: 40, strength: 44, control: 42, passing: 39, shooting: 40, tackling: 41, keeping: 40}
players:
  - {name: Tapster, number: 1, role: keeper, gender: man, build: stocky, hairstyle: crop, hair: brown, skin: deep,
     ratings: {keeping: 43}}
  - {name: Mallard, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: bun, hair: black, skin: deep,
     boots: orange, ratings: {keeping: 35}}
  - {name: Firkin, number: 4, role: defender, gender: man, build: stocky, hairstyle: crop, hair: ginger, skin: tan,
     face: beard, headwear: headband, boots: yellow, trait: hard_man,
     ratings: {strength: 65, control: 36, shooting: 27, tackling: 65}}
  - {name: Shandy, number: 5, role: defender, gender: woman, build: slight, hairstyle: long, hair: brown, skin: deep,
     headwear: headband, ratings: {agility: 43, strength: 51, control: 39, shooting: 30, tackling: 52}}
  - {name: Scratching, number: 2, role: defender, gender: woman, build: average, hairstyle: long, hair: black,
     skin: brown, ratings: {agility: 36, strength: 50, control: 37, shooting: 27, tackling: 51}}
  - {name: Beermat, number: 3, role: defender, gender: man, build: average, hairstyle: locs, hair: black, skin: brown,
     ratings: {pace: 37, strength: 49, control: 37, shooting: 30, tackling: 50}}
  - {name: Lastorders, number: 13, role: defender, gender: woman, build: slight, hairstyle: long, hair: blond,
     skin: tan, headwear: headband, ratings: {agility: 37, strength: 48, control: 35, shooting: 27, tackling: 49}}
  - {name: Waddles, number: 8, role: midfielder, gender: man, build: average, hairstyle: locs, hair: grey, skin: brown,
     ratings: {agility: 43, control: 49, passing: 48}}
  - {name: Snug, number: 6, role: midfielder, gender: woman, build: average, hairstyle: ponytail, hair: grey,
     skin: brown, headwear: headscarf, ratings: {agility: 43, control: 48, passing: 47}}
  - {name: Dabbler, number: 7, role: midfielder, gender: woman, build: average, hairstyle: locs, hair: black,
     skin: deep, face: rosy, ratings: {strength: 42, control: 47, passing: 46}}
  - {name: Tankard, number: 11, role: midfielder, gender: man, build: slight, hairstyle: mop, hair: black, skin: pale,
     face: stubble, ratings: {strength: 41, control: 46, passing: 45}}
  - {name: Fetch, number: 14, role: midfielder, gender: man, build: average, hairstyle: mohawk, hair: black,
     skin: brown, ratings: {strength: 42, control: 45, passing: 44}}
  - {name: Darts, number: 9, role: striker, gender: man, build: tall, hairstyle: crop, hair: grey, skin: brown,
     face: stubble, boots: gold, trait: target_man,
     ratings: {pace: 35, strength: 71, passing: 32, shooting: 60, tackling: 27}}
  - {name: Quackett, number: 10, role: striker, gender: woman, build: average, hairstyle: puffs, hair: grey, skin: pale,
     face: rosy, ratings: {pace: 46, agility: 43, passing: 34, shooting: 52, tackling: 26}}
  - {name: Biscuit, number: 15, role: striker, gender: woman, build: average, hairstyle: bob, hair: black, skin: deep,
     ratings: {pace: 45, strength: 40, passing: 31, shooting: 51, tackling: 27}}
  - {name: Rover, number: 16, role: striker, gender: man, build: average, hairstyle: crop, hair: ginger, skin: tan,
     face: rosy, ratings: {pace: 44, agility: 38, passing: 33, shooting: 50, tackling: 23}}
