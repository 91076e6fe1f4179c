name: Ballyharp Rovers
short_name: BAL
about: Every defeat gets a ballad, and some run to forty verses.
kit: {shirt: green, second: white, pattern: hoops, shorts: white, socks: green}
second_kit: {shirt: black, second: gold, pattern: sash, shorts: black, socks: black}
keeper_kit: {shirt: teal, second: black, pattern: band, shorts: teal, socks: teal}
flag:
  colours: {f: forest, y: yellow, w: white}
  rows:
    - ffffffffffffffffff
    - fffyyyyfffffyyffff
    - fffyyyyyyfyyyyffff
    - fffyyfwfyyyyyyffff
    - fffyyfwfwfwfyyffff
    - fffyyfwfwfwyyfffff
    - fffyyfwfwfyyffffff
    - fffyyfwfwyyfffffff
    - fffyyfwfyyffffffff
    - fffyyfyyyfffffffff
    - fffyyyyyffffffffff
    - ffffffffffffffffff
stadium: aqueduct
formations: {arcade: 2-2-2, classic: 3-5-2, cage: 1-2}
style: {depth: 52, width: 76, pressing: 58, counter_attack: 42}
ratings: {pace: 43, agility: 44, strength: 46, control: 43, passing: 46, shooting: 49, tackling: 44, keeping: 43}
players:
  - {name: Clarsach, number: 1, role: keeper, gender: woman, build: slight, hairstyle: cornrows, hair: black,
     skin: pale, headwear: cap, ratings: {keeping: 46}}
  - {name: Fiddlan, number: 12, role: keeper, gender: man, build: average, hairstyle: curls, hair: black, skin: pale,
     glasses: goggles, headwear: cap, ratings: {keeping: 38}}
  - {name: Orlaith, number: 4, role: defender, gender: man, build: average, hairstyle: band, hair: brown, skin: pale,
     face: moustache, ratings: {agility: 48, strength: 54, control: 39, shooting: 36, tackling: 56}}
  - {name: Bodhran, number: 5, role: defender, gender: woman, build: average, hairstyle: cornrows, hair: black,
     skin: deep, ratings: {agility: 48, strength: 53, control: 40, shooting: 36, tackling: 55}}
  - {name: Tadhg, number: 2, role: defender, gender: man, build: average, hairstyle: mop, hair: black, skin: brown,
     face: moustache, ratings: {agility: 42, strength: 52, control: 40, shooting: 38, tackling: 54}}
  - {name: Reeler, number: 3, role: defender, gender: woman, build: slight, hairstyle: bun, hair: grey, skin: brown,
     ratings: {agility: 41, strength: 51, control: 36, shooting: 39, tackling: 53}}
  - {name: Saoirse, number: 13, role: defender, gender: man, build: stocky, hairstyle: mop, hair: black, skin: deep,
     ratings: {pace: 39, strength: 50, control: 39, shooting: 36, tackling: 52}}
  - {name: Jiggins, number: 8, role: midfielder, gender: man, build: slight, hairstyle: tail, hair: black, skin: deep,
     face: stubble, boots: yellow, trait: playmaker, ratings: {pace: 40, control: 60, passing: 72}}
  - {name: Planxty, number: 6, role: midfielder, gender: woman, build: average, hairstyle: long, hair: black,
     skin: deep, face: rosy, boots: yellow, trait: long_shot,
     ratings: {strength: 55, control: 49, passing: 54, shooting: 72}}
  - {name: Caoimhe, number: 7, role: midfielder, gender: woman, build: average, hairstyle: ponytail, hair: black,
     skin: brown, face: rosy, ratings: {agility: 41, control: 48, passing: 53}}
  - {name: Ceilidh, number: 11, role: midfielder, gender: woman, build: tall, hairstyle: curls, hair: black,
     skin: brown, boots: teal, ratings: {pace: 40, control: 47, passing: 52}}
  - {name: Lilter, number: 14, role: midfielder, gender: woman, build: average, hairstyle: crop, hair: grey, skin: deep,
     face: rosy, boots: red, ratings: {strength: 44, control: 46, passing: 51}}
  - {name: Fergal, number: 9, role: striker, gender: man, build: average, hairstyle: bald, hair: ginger, skin: pale,
     headwear: bandana, ratings: {pace: 49, agility: 47, passing: 40, shooting: 62, tackling: 26}}
  - {name: Niamh, number: 10, role: striker, gender: woman, build: average, hairstyle: crop, hair: brown, skin: pale,
     glasses: spectacles, ratings: {pace: 48, agility: 48, passing: 39, shooting: 61, tackling: 28}}
  - {name: Dulaman, number: 15, role: striker, gender: man, build: slight, hairstyle: afro, hair: brown, skin: deep,
     ratings: {pace: 47, agility: 42, passing: 38, shooting: 60, tackling: 27}}
  - {name: Hornpipe, number: 16, role: striker, gender: man, build: average, hairstyle: mop, hair: brown, skin: brown,
     ratings: {pace: 46, agility: 40, passing: 42, shooting: 59, tackling: 30}}
