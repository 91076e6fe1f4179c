name: Toadstool Green
short_name: TOA
about: Pops up overnight in the box. Do not eat the half-time snacks.
kit: {shirt: red, second: white, pattern: checks, shorts: red, socks: red}
second_kit: {shirt: violet, trim: lime, shorts: violet, socks: violet}
keeper_kit: {shirt: teal, second: black, pattern: checks, shorts: black, socks: teal}
flag:
  colours: {f: forest, r: red, w: white, c: cream}
  rows:
    - ffffffffffffffffff
    - ffffffrrrrrrffffff
    - ffffrwwrrrrwwrffff
    - ffrrwwrrrrrrwwrrff
    - frrrrrrrwwrrrrrrrf
    - frwwrrrrwwrrrrwwrf
    - frrrrrrrrrrrrrrrrf
    - fffffffccccfffffff
    - fffffffccccfffffff
    - ffffffccccccffffff
    - ffffffccccccffffff
    - ffffffffffffffffff
stadium: aqueduct
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 68, width: 38, pressing: 22, counter_attack: 78}
ratings: {pace: 41, agility: 40, strength: 38, control: 40, passing: 39, shooting: 39, tackling: 36, keeping: 40}
players:
  - {name: Earthstar, number: 1, role: keeper, gender: woman, build: slight, hairstyle: locs, hair: ginger, skin: pale,
     face: rosy, glasses: goggles, ratings: {keeping: 43}}
  - {name: Puffball, number: 12, role: keeper, gender: woman, build: average, hairstyle: bunches, hair: brown,
     skin: pale, headwear: cap, ratings: {keeping: 35}}
  - {name: Inkcap, number: 4, role: defender, gender: woman, build: slight, hairstyle: ponytail, hair: black,
     skin: brown, face: rosy, ratings: {agility: 43, strength: 46, control: 33, shooting: 29, tackling: 48}}
  - {name: Porcino, number: 5, role: defender, gender: man, build: average, hairstyle: afro, hair: black, skin: tan,
     face: beard, boots: teal, ratings: {agility: 44, strength: 45, control: 37, shooting: 27, tackling: 47}}
  - {name: Shiitake, number: 2, role: defender, gender: man, build: average, hairstyle: afro, hair: black, skin: deep,
     face: beard, boots: white, ratings: {agility: 36, strength: 44, control: 34, shooting: 25, tackling: 46}}
  - {name: Mossop, number: 3, role: defender, gender: man, build: average, hairstyle: bald, hair: blond, skin: tan,
     face: moustache, ratings: {pace: 39, strength: 43, control: 36, shooting: 29, tackling: 45}}
  - {name: Truffle, number: 13, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: black,
     skin: brown, face: rosy, ratings: {pace: 39, strength: 42, control: 37, shooting: 29, tackling: 44}}
  - {name: Gilly, number: 8, role: midfielder, gender: man, build: average, hairstyle: crop, hair: black, skin: brown,
     face: moustache, boots: gold, trait: playmaker, ratings: {pace: 39, control: 56, passing: 65}}
  - {name: Enoki, number: 6, role: midfielder, gender: man, build: average, hairstyle: crop, hair: black, skin: deep,
     boots: gold, ratings: {agility: 44, control: 46, passing: 47}}
  - {name: Blewit, number: 7, role: midfielder, gender: woman, build: average, hairstyle: crop, hair: grey, skin: pale,
     boots: orange, ratings: {strength: 35, control: 45, passing: 46}}
  - {name: Bracket, number: 11, role: midfielder, gender: man, build: tall, hairstyle: mop, hair: grey, skin: tan,
     face: moustache, boots: white, ratings: {agility: 37, control: 44, passing: 45}}
  - {name: Lichen, number: 14, role: midfielder, gender: man, build: average, hairstyle: tail, hair: grey, skin: deep,
     face: goatee, ratings: {strength: 34, control: 43, passing: 44}}
  - {name: Chantrelle, number: 9, role: striker, gender: woman, build: slight, hairstyle: braids, hair: ginger,
     skin: tan, glasses: goggles, boots: pink, trait: dribbler,
     ratings: {pace: 56, agility: 62, strength: 31, control: 62, passing: 32, shooting: 52, tackling: 22}}
  - {name: Sporran, number: 10, role: striker, gender: man, build: tall, hairstyle: crop, hair: black, skin: brown,
     ratings: {pace: 46, strength: 42, passing: 32, shooting: 51, tackling: 18}}
  - {name: Button, number: 15, role: striker, gender: woman, build: tall, hairstyle: cornrows, hair: brown, skin: brown,
     face: rosy, glasses: spectacles, ratings: {pace: 45, strength: 36, passing: 35, shooting: 50, tackling: 19}}
  - {name: Fernley, number: 16, role: striker, gender: woman, build: tall, hairstyle: curls, hair: grey, skin: deep,
     face: rosy, ratings: {pace: 44, agility: 36, passing: 31, shooting: 49, tackling: 20}}
