name: Nether Woolley
short_name: WOO
about: Where one goes, the other ten follow.
kit: {shirt: cream, trim: black, shorts: black, socks: cream}
second_kit: {shirt: green, second: cream, pattern: stripes, shorts: green, socks: green}
keeper_kit: {shirt: yellow, second: white, pattern: checks, shorts: black, socks: yellow}
flag:
  colours: {g: green, w: white, k: black}
  rows:
    - gggggggggggggggggg
    - gggggggwwgwwgwwggg
    - ggggggwwwwwwwwwwgg
    - ggkgwwwwwwwwwwwwgg
    - ggkkkkwwwwwwwwwwgg
    - ggkwkkwwwwwwwwwwgg
    - ggkkkkwwwwwwwwwwgg
    - gggkkgwwwwwwwwwggg
    - gggggggwwwgwwwgggg
    - gggggggkggggkggggg
    - gggggggkggggkggggg
    - gggggggggggggggggg
stadium: aqueduct
formations: {arcade: 2-3-1, classic: 3-5-2, cage: 2-1}
style: {depth: 40, width: 8, pressing: 75, counter_attack: 28}
ratings: {pace: 36, agility: 39, strength: 40, control: 38, passing: 43, shooting: 40, tackling: 43, keeping: 40}
players:
  - {name: Clipper, number: 1, role: keeper, gender: man, build: tall, hairstyle: tail, hair: black, skin: deep,
     face: stubble, boots: yellow, trait: sweeper_keeper, ratings: {pace: 50, passing: 55, keeping: 58}}
  - {name: Fleecy, number: 12, role: keeper, gender: man, build: slight, hairstyle: spikes, hair: black, skin: brown,
     headwear: head_guard, ratings: {keeping: 35}}
  - {name: Tupp, number: 4, role: defender, gender: woman, build: stocky, hairstyle: bob, hair: brown, skin: deep,
     boots: gold, trait: hard_man, ratings: {strength: 60, control: 35, shooting: 28, tackling: 68}}
  - {name: Bellwether, number: 5, role: defender, gender: woman, build: average, hairstyle: bun, hair: black,
     skin: pale, ratings: {agility: 42, strength: 47, control: 31, shooting: 28, tackling: 54}}
  - {name: Lanolin, number: 2, role: defender, gender: man, build: average, hairstyle: quiff, hair: black, skin: deep,
     ratings: {agility: 35, strength: 46, control: 35, shooting: 30, tackling: 53}}
  - {name: Merino, number: 3, role: defender, gender: woman, build: slight, hairstyle: crop, hair: ginger, skin: tan,
     ratings: {agility: 37, strength: 45, control: 32, shooting: 30, tackling: 52}}
  - {name: Shepley, number: 13, role: defender, gender: woman, build: average, hairstyle: puffs, hair: grey, skin: pale,
     face: rosy, headwear: bandana, ratings: {agility: 37, strength: 44, control: 31, shooting: 28, tackling: 51}}
  - {name: Dagley, number: 8, role: midfielder, gender: woman, build: average, hairstyle: ponytail, hair: brown,
     skin: tan, headwear: bandana, ratings: {pace: 40, control: 45, passing: 52}}
  - {name: Herdwick, number: 6, role: midfielder, gender: man, build: average, hairstyle: quiff, hair: black,
     skin: deep, face: goatee, boots: yellow, ratings: {pace: 39, control: 44, passing: 51}}
  - {name: Bobbin, number: 7, role: midfielder, gender: woman, build: average, hairstyle: curls, hair: black,
     skin: brown, ratings: {agility: 37, control: 43, passing: 50}}
  - {name: Purl, number: 11, role: midfielder, gender: man, build: stocky, hairstyle: quiff, hair: brown, skin: pale,
     face: moustache, ratings: {strength: 38, control: 42, passing: 49}}
  - {name: Baabara, number: 14, role: midfielder, gender: woman, build: average, hairstyle: bun, hair: black,
     skin: brown, ratings: {pace: 32, control: 41, passing: 48}}
  - {name: Ramsbotham, number: 9, role: striker, gender: man, build: average, hairstyle: spikes, hair: grey,
     skin: brown, ratings: {pace: 42, strength: 43, passing: 35, shooting: 53, tackling: 29}}
  - {name: Gambol, number: 10, role: striker, gender: man, build: tall, hairstyle: spikes, hair: grey, skin: pale,
     face: goatee, ratings: {pace: 41, strength: 43, passing: 37, shooting: 52, tackling: 29}}
  - {name: Mutton, number: 15, role: striker, gender: man, build: slight, hairstyle: mohawk, hair: grey, skin: tan,
     face: goatee, boots: white, ratings: {pace: 40, strength: 37, passing: 39, shooting: 51, tackling: 25}}
  - {name: Skein, number: 16, role: striker, gender: woman, build: slight, hairstyle: curls, hair: black, skin: brown,
     ratings: {pace: 39, strength: 37, passing: 37, shooting: 50, tackling: 28}}
