name: Junction Loco
short_name: JUN
about: The late winner is expected shortly. It apologises for the delay.
kit: {shirt: black, second: white, pattern: stripes, shorts: black, socks: black}
second_kit: {shirt: red, second: cream, pattern: band, shorts: black, socks: red}
keeper_kit: {shirt: sky, second: black, pattern: checks, shorts: sky, socks: sky}
flag:
  colours: {c: cream, k: black, r: red, y: yellow, g: grey}
  rows:
    - cccccccccccccccccc
    - cccccccgggcggccccc
    - ccrrrrrccccggccccc
    - cccryyrccccckkcccc
    - cccryyrcckcckkcccc
    - cccrrrrrrrrrrrrccc
    - cccrrrrrrrrrrrrycc
    - cckkkkkkkkkkkkkccc
    - ccckkkkcckkckkkkcc
    - ccckggkcckkckkckcc
    - cccckkcccccccccccc
    - cccccccccccccccccc
stadium: thunderhead
formations: {arcade: 2-3-1, classic: 3-5-2, cage: 2-1}
style: {depth: 55, width: 15, pressing: 72, counter_attack: 62}
ratings: {pace: 51, agility: 50, strength: 49, control: 51, passing: 49, shooting: 54, tackling: 52, keeping: 52}
players:
  - {name: Sleeper, number: 1, role: keeper, gender: man, build: stocky, hairstyle: crop, hair: blond, skin: tan,
     face: goatee, ratings: {keeping: 55}}
  - {name: Bogie, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: crop, hair: ginger, skin: tan,
     boots: gold, ratings: {keeping: 47}}
  - {name: Shuntley, number: 4, role: defender, gender: man, build: stocky, hairstyle: bald, hair: black, skin: tan,
     face: moustache, boots: teal, trait: hard_man, ratings: {strength: 71, control: 48, shooting: 41, tackling: 74}}
  - {name: Signalle, number: 5, role: defender, gender: woman, build: average, hairstyle: puffs, hair: black, skin: tan,
     ratings: {pace: 55, strength: 56, control: 46, shooting: 44, tackling: 63}}
  - {name: Pullman, number: 2, role: defender, gender: man, build: average, hairstyle: tail, hair: black, skin: deep,
     ratings: {pace: 48, strength: 55, control: 48, shooting: 42, tackling: 62}}
  - {name: Gaugeman, number: 3, role: defender, gender: man, build: tall, hairstyle: curls, hair: brown, skin: brown,
     glasses: spectacles, ratings: {pace: 47, strength: 54, control: 46, shooting: 40, tackling: 61}}
  - {name: Treniño, number: 13, role: defender, gender: woman, build: stocky, hairstyle: cornrows, hair: black,
     skin: brown, glasses: spectacles, ratings: {pace: 49, strength: 53, control: 45, shooting: 44, tackling: 60}}
  - {name: Buffery, number: 8, role: midfielder, gender: woman, build: average, hairstyle: bun, hair: grey, skin: brown,
     face: rosy, boots: red, trait: long_shot, ratings: {strength: 59, control: 58, passing: 58, shooting: 79}}
  - {name: Railton, number: 6, role: midfielder, gender: man, build: average, hairstyle: afro, hair: grey, skin: pale,
     face: moustache, boots: gold, ratings: {strength: 52, control: 57, passing: 57}}
  - {name: Kolejko, number: 7, role: midfielder, gender: man, build: tall, hairstyle: crop, hair: grey, skin: pale,
     ratings: {pace: 49, control: 56, passing: 56}}
  - {name: Tender, number: 11, role: midfielder, gender: man, build: slight, hairstyle: curls, hair: grey, skin: brown,
     ratings: {strength: 46, control: 55, passing: 55}}
  - {name: Whistler, number: 14, role: midfielder, gender: woman, build: average, hairstyle: long, hair: brown,
     skin: tan, ratings: {pace: 49, control: 54, passing: 54}}
  - {name: Firebox, number: 9, role: striker, gender: woman, build: stocky, hairstyle: locs, hair: black, skin: deep,
     boots: white, ratings: {pace: 57, strength: 52, passing: 42, shooting: 67, tackling: 35}}
  - {name: Ekspres, number: 10, role: striker, gender: woman, build: tall, hairstyle: curls, hair: grey, skin: tan,
     face: rosy, ratings: {pace: 56, strength: 53, passing: 43, shooting: 66, tackling: 38}}
  - {name: Sidings, number: 15, role: striker, gender: woman, build: average, hairstyle: bunches, hair: black,
     skin: brown, glasses: spectacles, ratings: {pace: 55, agility: 48, passing: 45, shooting: 65, tackling: 37}}
  - {name: Bahnhof, number: 16, role: striker, gender: man, build: average, hairstyle: spikes, hair: grey, skin: deep,
     face: stubble, ratings: {pace: 54, agility: 46, passing: 41, shooting: 64, tackling: 35}}
