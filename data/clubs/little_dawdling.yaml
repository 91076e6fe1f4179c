name: Little Dawdling
short_name: DAW
about: Still finishing last season, and will be along presently.
kit: {shirt: pink, second: lime, pattern: halves, shorts: violet, socks: pink}
second_kit: {shirt: brown, trim: pink, shorts: brown, socks: brown}
keeper_kit: {shirt: yellow, second: white, pattern: band, shorts: black, socks: yellow}
flag:
  colours: {l: lime, b: brown, y: yellow, k: black, v: violet}
  rows:
    - llllllllllllllllll
    - lllllllbbbbllklkll
    - lllllbbbbbbblvlvll
    - llllbbyyyybbbvlvll
    - llllbybbbbybbvvvll
    - llllbybyybybbvvvll
    - llllbybybbybbvvlll
    - llllbybbyybbbvvlll
    - lllllbybbbbbvvvlll
    - lllvvvvvvvvvvvvlll
    - llvvvvvvvvvvvvllll
    - llllllllllllllllll
stadium: herring
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 15, width: 40, pressing: 6, counter_attack: 5}
ratings: {pace: 30, agility: 36, strength: 38, control: 35, passing: 42, shooting: 34, tackling: 37, keeping: 36}
players:
  - {name: Amble, number: 1, role: keeper, gender: man, build: stocky, hairstyle: quiff, hair: brown, skin: tan,
     face: rosy, ratings: {keeping: 39}}
  - {name: Mosey, number: 12, role: keeper, gender: man, build: stocky, hairstyle: spikes, hair: brown, skin: pale,
     ratings: {keeping: 31}}
  - {name: Tarry, number: 4, role: defender, gender: woman, build: tall, hairstyle: locs, hair: grey, skin: deep,
     ratings: {pace: 34, strength: 46, control: 32, shooting: 21, tackling: 49}}
  - {name: Snoozell, number: 5, role: defender, gender: woman, build: average, hairstyle: bunches, hair: grey,
     skin: tan, ratings: {pace: 34, strength: 45, control: 30, shooting: 23, tackling: 48}}
  - {name: Plodder, number: 2, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: brown,
     ratings: {pace: 26, strength: 44, control: 29, shooting: 24, tackling: 47}}
  - {name: Mañana, number: 3, role: defender, gender: man, build: average, hairstyle: spikes, hair: brown, skin: tan,
     face: beard, glasses: goggles, ratings: {agility: 34, strength: 43, control: 28, shooting: 20, tackling: 46}}
  - {name: Linger, number: 13, role: defender, gender: woman, build: average, hairstyle: bun, hair: brown, skin: tan,
     face: rosy, headwear: bandana, ratings: {pace: 28, strength: 42, control: 31, shooting: 20, tackling: 45}}
  - {name: Dally, number: 8, role: midfielder, gender: woman, build: stocky, hairstyle: crop, hair: ginger, skin: pale,
     headwear: bandana, boots: yellow, trait: playmaker, ratings: {pace: 26, control: 53, passing: 70}}
  - {name: Pootle, number: 6, role: midfielder, gender: man, build: slight, hairstyle: spikes, hair: grey, skin: brown,
     face: stubble, boots: white, ratings: {agility: 40, control: 41, passing: 50}}
  - {name: Saunter, number: 7, role: midfielder, gender: man, build: tall, hairstyle: band, hair: black, skin: deep,
     ratings: {agility: 34, control: 40, passing: 49}}
  - {name: Polepole, number: 11, role: midfielder, gender: man, build: stocky, hairstyle: locs, hair: grey, skin: pale,
     face: stubble, ratings: {agility: 32, control: 39, passing: 48}}
  - {name: Loiter, number: 14, role: midfielder, gender: man, build: tall, hairstyle: spikes, hair: grey, skin: pale,
     ratings: {strength: 35, control: 38, passing: 47}}
  - {name: Trundle, number: 9, role: striker, gender: woman, build: tall, hairstyle: puffs, hair: grey, skin: deep,
     boots: pink, trait: target_man, ratings: {pace: 25, strength: 61, passing: 35, shooting: 54, tackling: 19}}
  - {name: Tardy, number: 10, role: striker, gender: woman, build: stocky, hairstyle: bun, hair: grey, skin: deep,
     ratings: {pace: 35, strength: 42, passing: 36, shooting: 46, tackling: 21}}
  - {name: Anon, number: 15, role: striker, gender: woman, build: average, hairstyle: cornrows, hair: brown,
     skin: brown, boots: teal, ratings: {pace: 34, strength: 35, passing: 35, shooting: 45, tackling: 19}}
  - {name: Bimble, number: 16, role: striker, gender: man, build: slight, hairstyle: band, hair: black, skin: tan,
     face: moustache, headwear: headband, ratings: {pace: 33, agility: 32, passing: 38, shooting: 44, tackling: 23}}
