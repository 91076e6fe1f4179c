name: Plot Nine Roots
short_name: PLO
about: Allotment holders. Weak in the air, unbeaten under the ground.
kit: {shirt: lime, second: forest, pattern: checks, shorts: forest, socks: lime}
second_kit: {shirt: orange, trim: lime, shorts: brown, socks: orange}
keeper_kit: {shirt: sky, second: white, pattern: checks, shorts: black, socks: sky}
flag:
  colours: {b: brown, o: orange, l: lime, r: red}
  rows:
    - bbbbbbbbbbbbbbbbbb
    - bbbbllbbllbbllbbbb
    - bbbbbllbllbllbbbbb
    - bbbbbbbllllbbbbbbb
    - bbbbboooooooobbbbb
    - bbbbboooooooobbbbb
    - bbbbbbroooorbbbbbb
    - bbbbbboooooobbbbbb
    - bbbbbbbroorbbbbbbb
    - bbbbbbboooobbbbbbb
    - bbbbbbbboobbbbbbbb
    - bbbbbbbbbbbbbbbbbb
stadium: aqueduct
formations: {arcade: 3-2-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 25, width: 66, pressing: 33, counter_attack: 40}
ratings: {pace: 38, agility: 38, strength: 41, control: 38, passing: 40, shooting: 39, tackling: 40, keeping: 38}
players:
  - {name: Marrow, number: 1, role: keeper, gender: woman, build: average, hairstyle: locs, hair: black, skin: tan,
     ratings: {keeping: 41}}
  - {name: Trowel, number: 12, role: keeper, gender: man, build: tall, hairstyle: bald, hair: grey, skin: brown,
     glasses: shades, boots: white, ratings: {keeping: 33}}
  - {name: Mulch, number: 4, role: defender, gender: woman, build: tall, hairstyle: crop, hair: black, skin: deep,
     ratings: {agility: 41, strength: 49, control: 33, shooting: 28, tackling: 52}}
  - {name: Bhindi, number: 5, role: defender, gender: man, build: stocky, hairstyle: band, hair: brown, skin: pale,
     ratings: {pace: 41, strength: 48, control: 35, shooting: 27, tackling: 51}}
  - {name: Radish, number: 2, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: brown, skin: brown,
     ratings: {pace: 35, strength: 47, control: 31, shooting: 26, tackling: 50}}
  - {name: Dibber, number: 3, role: defender, gender: woman, build: average, hairstyle: curls, hair: black, skin: pale,
     boots: teal, ratings: {pace: 35, strength: 46, control: 32, shooting: 28, tackling: 49}}
  - {name: Parsnip, number: 13, role: defender, gender: man, build: slight, hairstyle: spikes, hair: ginger, skin: pale,
     ratings: {pace: 34, strength: 45, control: 33, shooting: 26, tackling: 48}}
  - {name: Cloche, number: 8, role: midfielder, gender: woman, build: average, hairstyle: puffs, hair: black, skin: tan,
     face: rosy, boots: gold, trait: long_shot, ratings: {strength: 49, control: 45, passing: 49, shooting: 65}}
  - {name: Okra, number: 6, role: midfielder, gender: man, build: slight, hairstyle: mop, hair: brown, skin: deep,
     ratings: {strength: 45, control: 44, passing: 48}}
  - {name: Chard, number: 7, role: midfielder, gender: woman, build: stocky, hairstyle: bun, hair: ginger, skin: tan,
     ratings: {strength: 39, control: 43, passing: 47}}
  - {name: Compost, number: 11, role: midfielder, gender: man, build: average, hairstyle: band, hair: brown, skin: tan,
     face: goatee, boots: gold, ratings: {strength: 38, control: 42, passing: 46}}
  - {name: Pakchoi, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: bun, hair: brown, skin: pale,
     ratings: {pace: 34, control: 41, passing: 45}}
  - {name: Runnerbean, number: 9, role: striker, gender: man, build: tall, hairstyle: band, hair: brown, skin: pale,
     face: moustache, boots: yellow, trait: target_man,
     ratings: {pace: 34, strength: 66, passing: 32, shooting: 58, tackling: 25}}
  - {name: Sprout, number: 10, role: striker, gender: woman, build: tall, hairstyle: bunches, hair: black, skin: pale,
     ratings: {pace: 43, strength: 45, passing: 32, shooting: 51, tackling: 23}}
  - {name: Kohlrabi, number: 15, role: striker, gender: man, build: average, hairstyle: spikes, hair: grey, skin: deep,
     face: goatee, headwear: bandana, ratings: {pace: 42, strength: 37, passing: 36, shooting: 50, tackling: 25}}
  - {name: Rhubarb, number: 16, role: striker, gender: man, build: average, hairstyle: afro, hair: grey, skin: pale,
     ratings: {pace: 41, agility: 34, passing: 32, shooting: 49, tackling: 24}}
