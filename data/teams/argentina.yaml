name: Argentina
short_name: ARG
about: They hunt in packs, then thread it through the middle.
kit: {pattern: stripes, shirt: sky, second: white, trim: black, shorts: black, socks: white}
second_kit: {shirt: navy, trim: sky, shorts: white}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {s: sky, w: white, d: gold}
  rows:
    - sssssssss
    - sssssssss
    - sssssssss
    - sssssssss
    - wwwwwwwww
    - wwwwdwwww
    - wwwwdwwww
    - wwwwwwwww
    - sssssssss
    - sssssssss
    - sssssssss
    - sssssssss
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 60, width: 20, pressing: 80, counter_attack: 40}
ratings: {pace: 53, agility: 58, strength: 53, control: 64, passing: 58, shooting: 64, tackling: 58, keeping: 58}
players:
  - {name: Iturralbe, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: bunches, hair: black,
     skin: pale, boots: teal}
  - {name: Bassavila, number: 2, role: defender, gender: woman, hairstyle: braids, hair: black, skin: tan, boots: white,
     ratings: {strength: 59, control: 61, shooting: 50, tackling: 70}}
  - {name: Quirogaña, number: 4, role: defender, build: stocky, hairstyle: tail, hair: black, skin: tan, face: stubble,
     trait: hard_man, ratings: {agility: 52, strength: 80, control: 57, shooting: 53, tackling: 87}}
  - {name: Ferrandini, number: 5, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: brown,
     skin: tan, glasses: goggles, boots: red, ratings: {strength: 58, control: 60, shooting: 49, tackling: 69}}
  - {name: Olazarri, number: 3, role: defender, build: stocky, hairstyle: band, hair: black, skin: pale,
     ratings: {strength: 59, control: 58, shooting: 52, tackling: 71}}
  - {name: Montecchia, number: 13, role: defender, gender: woman, hairstyle: bun, hair: black, skin: pale, boots: red,
     ratings: {pace: 58, strength: 60, control: 58, shooting: 53, tackling: 66}}
  - {name: Zabalegui, number: 7, role: midfielder, hairstyle: tail, hair: brown, skin: tan, boots: white,
     ratings: {control: 69, passing: 63}}
  - {name: Larrañeta, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: curls, hair: black,
     skin: tan, trait: playmaker, ratings: {pace: 47, control: 82, passing: 89}}
  - {name: Peralbo, number: 8, role: midfielder, build: stocky, hairstyle: spikes, hair: black, skin: pale,
     boots: yellow, ratings: {control: 65, passing: 64}}
  - {name: Santángel, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: bob, hair: black,
     skin: tan, glasses: shades, ratings: {control: 71, passing: 67}}
  - {name: Echevarne, number: 14, role: midfielder, build: tall, hairstyle: tail, hair: brown, skin: pale,
     boots: orange, ratings: {control: 68, passing: 63}}
  - {name: Bruzzano, number: 15, role: midfielder, gender: woman, hairstyle: puffs, hair: black, skin: brown,
     boots: orange, ratings: {control: 67, passing: 65, tackling: 65}}
  - {name: Gambetti, number: 9, role: striker, gender: woman, build: slight, hairstyle: long, hair: black, skin: pale,
     boots: yellow, trait: dribbler,
     ratings: {pace: 77, agility: 80, strength: 43, control: 92, passing: 49, shooting: 79, tackling: 44}}
  - {name: Arrieguez, number: 10, role: striker, build: slight, hairstyle: spikes, hair: brown, skin: pale,
     face: moustache, ratings: {pace: 55, passing: 55, shooting: 78, tackling: 42}}
  - {name: Cardamone, number: 16, role: striker, gender: woman, hairstyle: ponytail, hair: brown, skin: pale,
     headwear: headband, boots: orange, ratings: {pace: 52, strength: 62, passing: 53, shooting: 76, tackling: 43}}
  - {name: Villafán, number: 12, role: keeper, build: stocky, hairstyle: mop, hair: black, skin: tan, face: moustache,
     ratings: {keeping: 53}}
