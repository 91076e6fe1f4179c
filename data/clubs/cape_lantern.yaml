name: Cape Lantern
short_name: CAP
about: Warns everybody about the rocks, then plays four of them.
kit: {shirt: red, second: white, pattern: hoops, shorts: white, socks: red}
second_kit: {shirt: navy, trim: red, shorts: navy, socks: navy}
keeper_kit: {shirt: lime, trim: white, shorts: black, socks: lime}
flag:
  colours: {n: navy, w: white, r: red, y: yellow}
  rows:
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnnrrnnnnnnnn
    - yyynnnnrrrrnnnnyyy
    - yyyyyynyyyynyyyyyy
    - yyynnnnrrrrnnnnyyy
    - nnnnnnnwwwwnnnnnnn
    - nnnnnnnrrrrnnnnnnn
    - nnnnnnwwwwwwnnnnnn
    - nnnnnnrrrrrrnnnnnn
    - nnnnnwwwwwwwwnnnnn
    - nnnnrrrrrrrrrrnnnn
    - nnnnnnnnnnnnnnnnnn
stadium: herring
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 30, width: 55, pressing: 40, counter_attack: 75}
ratings: {pace: 58, agility: 57, strength: 59, control: 55, passing: 51, shooting: 53, tackling: 60, keeping: 55}
players:
  - {name: Wicktrim, number: 1, role: keeper, gender: man, build: tall, hairstyle: curls, hair: black, skin: brown,
     face: stubble, glasses: goggles, boots: yellow, trait: sweeper_keeper,
     ratings: {pace: 69, passing: 61, keeping: 73}}
  - {name: Farolin, number: 12, role: keeper, gender: man, build: tall, hairstyle: band, hair: grey, skin: deep,
     face: moustache, ratings: {keeping: 50}}
  - {name: Skerrow, number: 4, role: defender, gender: man, build: stocky, hairstyle: band, hair: brown, skin: pale,
     face: moustache, boots: orange, trait: hard_man, ratings: {strength: 80, control: 52, shooting: 39, tackling: 86}}
  - {name: Fresnay, number: 5, role: defender, gender: woman, build: average, hairstyle: bob, hair: brown, skin: brown,
     face: rosy, boots: orange, ratings: {pace: 62, strength: 66, control: 52, shooting: 39, tackling: 71}}
  - {name: Beaconby, number: 2, role: defender, gender: woman, build: slight, hairstyle: braids, hair: black, skin: tan,
     headwear: headscarf, ratings: {agility: 53, strength: 65, control: 48, shooting: 39, tackling: 70}}
  - {name: Lampedo, number: 3, role: defender, gender: woman, build: slight, hairstyle: locs, hair: ginger, skin: pale,
     ratings: {agility: 55, strength: 64, control: 51, shooting: 39, tackling: 69}}
  - {name: Trevanick, number: 13, role: defender, gender: man, build: stocky, hairstyle: tail, hair: black, skin: deep,
     ratings: {agility: 54, strength: 63, control: 49, shooting: 40, tackling: 68}}
  - {name: Foghorn, number: 8, role: midfielder, gender: woman, build: average, hairstyle: long, hair: black,
     skin: brown, face: rosy, ratings: {strength: 63, control: 62, passing: 60}}
  - {name: Ishaq, number: 6, role: midfielder, gender: woman, build: tall, hairstyle: long, hair: black, skin: deep,
     ratings: {strength: 63, control: 61, passing: 59}}
  - {name: Glimmer, number: 7, role: midfielder, gender: woman, build: average, hairstyle: bunches, hair: grey,
     skin: pale, ratings: {agility: 55, control: 60, passing: 58}}
  - {name: Polwenna, number: 11, role: midfielder, gender: man, build: stocky, hairstyle: crop, hair: black,
     skin: brown, ratings: {strength: 56, control: 59, passing: 57}}
  - {name: Fyrvik, number: 14, role: midfielder, gender: woman, build: average, hairstyle: bun, hair: ginger, skin: tan,
     ratings: {strength: 56, control: 58, passing: 56}}
  - {name: Todai, number: 9, role: striker, gender: woman, build: tall, hairstyle: curls, hair: brown, skin: deep,
     boots: yellow, trait: target_man, ratings: {pace: 52, strength: 86, passing: 43, shooting: 72, tackling: 43}}
  - {name: Reefe, number: 10, role: striker, gender: man, build: average, hairstyle: band, hair: blond, skin: tan,
     face: stubble, ratings: {pace: 63, agility: 61, passing: 46, shooting: 65, tackling: 45}}
  - {name: Flashman, number: 15, role: striker, gender: man, build: tall, hairstyle: mohawk, hair: brown, skin: deep,
     face: stubble, ratings: {pace: 62, strength: 57, passing: 47, shooting: 64, tackling: 43}}
  - {name: Mwangaza, number: 16, role: striker, gender: man, build: average, hairstyle: spikes, hair: ginger, skin: tan,
     ratings: {pace: 61, strength: 56, passing: 46, shooting: 63, tackling: 42}}
