name: Castel Rocca
short_name: ROC
about: Last conceded in a siege, and still disputes it.
kit: {shirt: violet, second: white, pattern: checks, shorts: violet, socks: violet}
second_kit: {shirt: grey, trim: violet, shorts: grey, socks: grey}
keeper_kit: {shirt: yellow, second: black, pattern: band, shorts: black, socks: yellow}
flag:
  colours: {v: violet, w: white, k: black}
  rows:
    - vvvvvvvvvvvvvvvvvv
    - vvwvwvwvvvvwvwvwvv
    - vvwwwwwvvvvwwwwwvv
    - vvvwwwvvvvvvwwwvvv
    - vvvwkwvwvvwvwkwvvv
    - vvvwwwwwwwwwwwwvvv
    - vvvwwwwwwwwwwwwvvv
    - vvvwwwwwkkwwwwwvvv
    - vvvwwwwkkkkwwwwvvv
    - vvvwwwwkkkkwwwwvvv
    - vvwwwwwkkkkwwwwwvv
    - vvvvvvvvvvvvvvvvvv
stadium: aqueduct
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 12, width: 30, pressing: 25, counter_attack: 72}
ratings: {pace: 50, agility: 49, strength: 52, control: 50, passing: 47, shooting: 46, tackling: 55, keeping: 51}
players:
  - {name: Bastioni, number: 1, role: keeper, gender: woman, build: tall, hairstyle: bun, hair: black, skin: pale,
     boots: orange, trait: sweeper_keeper, ratings: {pace: 64, passing: 61, keeping: 67}}
  - {name: Merlatto, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: ponytail, hair: ginger,
     skin: tan, headwear: cap, ratings: {keeping: 46}}
  - {name: Fossato, number: 4, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: brown,
     glasses: shades, boots: white, trait: hard_man, ratings: {strength: 73, control: 44, shooting: 34, tackling: 81}}
  - {name: Portcullo, number: 5, role: defender, gender: man, build: slight, hairstyle: band, hair: brown, skin: tan,
     ratings: {pace: 54, strength: 59, control: 44, shooting: 34, tackling: 66}}
  - {name: Torrione, number: 2, role: defender, gender: woman, build: tall, hairstyle: cornrows, hair: ginger,
     skin: tan, ratings: {agility: 46, strength: 58, control: 46, shooting: 36, tackling: 65}}
  - {name: Muraglio, number: 3, role: defender, gender: man, build: average, hairstyle: locs, hair: grey, skin: pale,
     boots: pink, ratings: {agility: 47, strength: 57, control: 44, shooting: 32, tackling: 64}}
  - {name: Barbican, number: 13, role: defender, gender: woman, build: slight, hairstyle: bob, hair: brown, skin: tan,
     boots: gold, ratings: {agility: 45, strength: 56, control: 44, shooting: 33, tackling: 63}}
  - {name: Granito, number: 8, role: midfielder, gender: man, build: tall, hairstyle: spikes, hair: black, skin: pale,
     ratings: {strength: 56, control: 57, passing: 56}}
  - {name: Chiavella, number: 6, role: midfielder, gender: man, build: average, hairstyle: crop, hair: black,
     skin: pale, face: stubble, headwear: bandana, ratings: {strength: 56, control: 56, passing: 55}}
  - {name: Rampart, number: 7, role: midfielder, gender: man, build: average, hairstyle: locs, hair: grey, skin: tan,
     face: goatee, ratings: {agility: 47, control: 55, passing: 54}}
  - {name: Vedetta, number: 11, role: midfielder, gender: man, build: slight, hairstyle: mop, hair: brown, skin: brown,
     ratings: {strength: 49, control: 54, passing: 53}}
  - {name: Donjon, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: crop, hair: blond, skin: pale,
     ratings: {agility: 47, control: 53, passing: 52}}
  - {name: Balestra, number: 9, role: striker, gender: man, build: tall, hairstyle: crop, hair: black, skin: deep,
     face: goatee, boots: orange, trait: target_man,
     ratings: {pace: 46, strength: 77, passing: 40, shooting: 67, tackling: 40}}
  - {name: Arietti, number: 10, role: striker, gender: woman, build: tall, hairstyle: locs, hair: brown, skin: pale,
     headwear: bandana, ratings: {pace: 55, agility: 52, passing: 43, shooting: 58, tackling: 41}}
  - {name: Catapulo, number: 15, role: striker, gender: woman, build: stocky, hairstyle: bun, hair: grey, skin: deep,
     face: rosy, headwear: headscarf, ratings: {pace: 54, agility: 46, passing: 39, shooting: 57, tackling: 37}}
  - {name: Sortita, number: 16, role: striker, gender: man, build: average, hairstyle: bald, hair: black, skin: deep,
     face: goatee, ratings: {pace: 53, agility: 46, passing: 43, shooting: 56, tackling: 41}}
