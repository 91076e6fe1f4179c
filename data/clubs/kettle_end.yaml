name: Kettle End
short_name: KET
about: Takes a while to warm up, and is at its best at half-time.
kit: {shirt: red, second: cream, pattern: band, shorts: cream, socks: red}
second_kit: {shirt: teal, trim: cream, shorts: teal, socks: teal}
keeper_kit: {shirt: orange, trim: black, shorts: black, socks: orange}
flag:
  colours: {c: cream, r: red, k: black, g: grey}
  rows:
    - cccccccccccccccccc
    - ccgccccckkkkcccccc
    - cccgccckcccckccccc
    - cccccckcccccckcccc
    - ccrrcckcckkcckcccc
    - cccrrcrrrrrrrrcccc
    - cccrrrrrrrrrrrrccc
    - ccccrrrrrrrrrrrccc
    - cccccrrrrrrrrrrccc
    - cccccrrrrrrrrrrccc
    - ccccckkkkkkkkkkccc
    - cccccccccccccccccc
stadium: herring
formations: {arcade: 2-3-1, classic: 4-4-2, cage: 2-1}
style: {depth: 42, width: 48, pressing: 52, counter_attack: 35}
ratings: {pace: 40, agility: 40, strength: 43, control: 42, passing: 44, shooting: 43, tackling: 42, keeping: 41}
players:
  - {name: Cosy, number: 1, role: keeper, gender: man, build: tall, hairstyle: curls, hair: brown, skin: tan,
     face: stubble, boots: gold, ratings: {keeping: 44}}
  - {name: Oolong, number: 12, role: keeper, gender: woman, build: average, hairstyle: braids, hair: black, skin: pale,
     ratings: {keeping: 36}}
  - {name: Urnshaw, number: 4, role: defender, gender: woman, build: slight, hairstyle: long, hair: brown, skin: deep,
     headwear: headband, ratings: {agility: 43, strength: 51, control: 39, shooting: 33, tackling: 54}}
  - {name: Chaiwala, number: 5, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: black,
     skin: brown, ratings: {pace: 44, strength: 50, control: 38, shooting: 33, tackling: 53}}
  - {name: Dunker, number: 2, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: brown, skin: tan,
     ratings: {agility: 37, strength: 49, control: 37, shooting: 32, tackling: 52}}
  - {name: Strainer, number: 3, role: defender, gender: man, build: slight, hairstyle: locs, hair: grey, skin: pale,
     ratings: {pace: 37, strength: 48, control: 37, shooting: 32, tackling: 51}}
  - {name: Samovar, number: 13, role: defender, gender: man, build: average, hairstyle: locs, hair: black, skin: deep,
     ratings: {pace: 38, strength: 47, control: 36, shooting: 30, tackling: 50}}
  - {name: Twolumps, number: 8, role: midfielder, gender: woman, build: average, hairstyle: ponytail, hair: black,
     skin: deep, boots: gold, trait: playmaker, ratings: {pace: 34, control: 61, passing: 71}}
  - {name: Brewpot, number: 6, role: midfielder, gender: man, build: average, hairstyle: spikes, hair: brown, skin: tan,
     boots: pink, trait: long_shot, ratings: {strength: 51, control: 48, passing: 52, shooting: 68}}
  - {name: Pekoe, number: 7, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: black,
     skin: pale, ratings: {agility: 37, control: 47, passing: 51}}
  - {name: Crumpet, number: 11, role: midfielder, gender: woman, build: stocky, hairstyle: curls, hair: brown,
     skin: pale, ratings: {strength: 41, control: 46, passing: 50}}
  - {name: Caddy, number: 14, role: midfielder, gender: man, build: average, hairstyle: tail, hair: black, skin: pale,
     face: rosy, ratings: {strength: 40, control: 45, passing: 49}}
  - {name: Rooibos, number: 9, role: striker, gender: woman, build: average, hairstyle: locs, hair: black, skin: brown,
     ratings: {pace: 46, agility: 43, passing: 36, shooting: 56, tackling: 24}}
  - {name: Scone, number: 10, role: striker, gender: man, build: slight, hairstyle: curls, hair: brown, skin: pale,
     boots: pink, ratings: {pace: 45, strength: 47, passing: 38, shooting: 55, tackling: 27}}
  - {name: Infuser, number: 15, role: striker, gender: man, build: tall, hairstyle: tail, hair: black, skin: pale,
     face: stubble, ratings: {pace: 44, strength: 39, passing: 40, shooting: 54, tackling: 25}}
  - {name: Teaspoon, number: 16, role: striker, gender: man, build: average, hairstyle: band, hair: brown, skin: tan,
     face: goatee, ratings: {pace: 43, agility: 37, passing: 36, shooting: 53, tackling: 28}}
