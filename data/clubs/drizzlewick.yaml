name: Drizzlewick
short_name: DRI
about: Has had more games called off than won, and prefers it so.
kit: {shirt: grey, second: sky, pattern: stripes, shorts: grey, socks: grey}
second_kit: {shirt: yellow, trim: navy, shorts: yellow, socks: yellow}
keeper_kit: {shirt: violet, second: black, pattern: band, shorts: black, socks: violet}
flag:
  colours: {n: navy, y: yellow, w: white, s: sky}
  rows:
    - nnnnnnnnnnnnnnnnnn
    - nnsnnnnyyyynnnnsnn
    - nnnnnyyyyyyyynnnnn
    - nnnnyyyyyyyyyynnnn
    - nnnyyyyyyyyyyyynnn
    - nnyyyyyyyyyyyyyynn
    - nnynnynnwwnnynnynn
    - nnnnnnnnwwnnnnnnnn
    - nnnsnnnnwwnnnsnnnn
    - nnnnnwwnwwnnnnnnnn
    - nnnnnnwwwnnnnnnsnn
    - nnnnnnnnnnnnnnnnnn
stadium: herring
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 18, width: 70, pressing: 15, counter_attack: 55}
ratings: {pace: 39, agility: 37, strength: 38, control: 37, passing: 36, shooting: 37, tackling: 40, keeping: 40}
players:
  - {name: Brolly, number: 1, role: keeper, gender: man, build: tall, hairstyle: band, hair: black, skin: deep,
     headwear: cap, boots: white, trait: sweeper_keeper, ratings: {pace: 51, passing: 50, keeping: 56}}
  - {name: Galosh, number: 12, role: keeper, gender: woman, build: average, hairstyle: bob, hair: black, skin: deep,
     ratings: {keeping: 35}}
  - {name: Puddle, number: 4, role: defender, gender: woman, build: average, hairstyle: bun, hair: ginger, skin: pale,
     ratings: {pace: 43, strength: 46, control: 30, shooting: 24, tackling: 52}}
  - {name: Mizzle, number: 5, role: defender, gender: woman, build: slight, hairstyle: bun, hair: brown, skin: pale,
     face: rosy, boots: orange, ratings: {agility: 41, strength: 45, control: 30, shooting: 24, tackling: 51}}
  - {name: Cagoule, number: 2, role: defender, gender: man, build: average, hairstyle: tail, hair: brown, skin: tan,
     face: moustache, glasses: goggles, ratings: {pace: 37, strength: 44, control: 34, shooting: 27, tackling: 50}}
  - {name: Dreich, number: 3, role: defender, gender: woman, build: stocky, hairstyle: locs, hair: brown, skin: brown,
     ratings: {agility: 34, strength: 43, control: 31, shooting: 26, tackling: 49}}
  - {name: Gutter, number: 13, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: black, skin: deep,
     ratings: {pace: 37, strength: 42, control: 31, shooting: 26, tackling: 48}}
  - {name: Sopwith, number: 8, role: midfielder, gender: man, build: average, hairstyle: mop, hair: grey, skin: brown,
     boots: red, trait: long_shot, ratings: {strength: 46, control: 44, passing: 45, shooting: 61}}
  - {name: Souwester, number: 6, role: midfielder, gender: woman, build: tall, hairstyle: crop, hair: grey, skin: tan,
     ratings: {strength: 42, control: 43, passing: 44}}
  - {name: Llovizna, number: 7, role: midfielder, gender: woman, build: stocky, hairstyle: bun, hair: blond, skin: pale,
     face: rosy, ratings: {strength: 36, control: 42, passing: 43}}
  - {name: Damply, number: 11, role: midfielder, gender: man, build: tall, hairstyle: locs, hair: black, skin: pale,
     face: beard, ratings: {strength: 36, control: 41, passing: 42}}
  - {name: Squall, number: 14, role: midfielder, gender: man, build: average, hairstyle: crop, hair: brown, skin: tan,
     boots: yellow, ratings: {strength: 35, control: 40, passing: 41}}
  - {name: Splosh, number: 9, role: striker, gender: man, build: average, hairstyle: crop, hair: brown, skin: brown,
     face: goatee, ratings: {pace: 45, agility: 41, passing: 32, shooting: 50, tackling: 24}}
  - {name: Welly, number: 10, role: striker, gender: man, build: slight, hairstyle: tail, hair: black, skin: deep,
     ratings: {pace: 44, agility: 41, passing: 32, shooting: 49, tackling: 23}}
  - {name: Dripps, number: 15, role: striker, gender: woman, build: average, hairstyle: bun, hair: brown, skin: pale,
     face: rosy, ratings: {pace: 43, strength: 34, passing: 30, shooting: 48, tackling: 24}}
  - {name: Overcast, number: 16, role: striker, gender: man, build: stocky, hairstyle: locs, hair: black, skin: deep,
     face: stubble, ratings: {pace: 42, agility: 34, passing: 28, shooting: 47, tackling: 23}}
