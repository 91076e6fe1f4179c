name: Port Meridian
short_name: PTM
about: Sets the clocks for the country, and the pace for the league.
kit: {shirt: navy, second: white, pattern: hoops, shorts: navy, socks: navy}
second_kit: {shirt: white, second: navy, pattern: sash, shorts: white, socks: white}
keeper_kit: {shirt: green, trim: black, shorts: black, socks: green}
flag:
  colours: {n: navy, w: white, y: yellow}
  rows:
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnyyyynnnnnnn
    - nnnnnnnynnynnnnnnn
    - nnnnnnnyyyynnnnnnn
    - nnnnnwwwwwwwwnnnnn
    - nnnnnnnnwwnnnnnnnn
    - nnwwnnnnwwnnnnwwnn
    - nnwwwnnnwwnnnwwwnn
    - nnnwwnnnwwnnnwwnnn
    - nnnnwwwwwwwwwwnnnn
    - nnnnnnwwwwwwnnnnnn
    - nnnnnnnnnnnnnnnnnn
stadium: thunderhead
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 65, width: 85, pressing: 65, counter_attack: 45}
ratings: {pace: 62, agility: 61, strength: 63, control: 62, passing: 63, shooting: 65, tackling: 60, keeping: 61}
players:
  - {name: Halyard, number: 1, role: keeper, gender: woman, build: average, hairstyle: puffs, hair: brown, skin: deep,
     ratings: {keeping: 64}}
  - {name: Sextanti, number: 12, role: keeper, gender: man, build: slight, hairstyle: mohawk, hair: grey, skin: pale,
     face: rosy, ratings: {keeping: 56}}
  - {name: Oyelaran, number: 4, role: defender, gender: man, build: average, hairstyle: spikes, hair: black, skin: deep,
     ratings: {pace: 65, strength: 71, control: 57, shooting: 53, tackling: 72}}
  - {name: Bowsprit, number: 5, role: defender, gender: man, build: average, hairstyle: band, hair: brown, skin: deep,
     face: stubble, ratings: {pace: 66, strength: 70, control: 55, shooting: 55, tackling: 71}}
  - {name: Marendal, number: 2, role: defender, gender: woman, build: average, hairstyle: bunches, hair: black,
     skin: tan, face: rosy, ratings: {pace: 60, strength: 69, control: 55, shooting: 55, tackling: 70}}
  - {name: Quayson, number: 3, role: defender, gender: man, build: slight, hairstyle: crop, hair: brown, skin: brown,
     face: goatee, ratings: {pace: 59, strength: 68, control: 59, shooting: 52, tackling: 69}}
  - {name: Tidewell, number: 13, role: defender, gender: woman, build: average, hairstyle: bob, hair: brown, skin: pale,
     boots: gold, ratings: {agility: 58, strength: 67, control: 57, shooting: 54, tackling: 68}}
  - {name: Navarrine, number: 8, role: midfielder, gender: man, build: stocky, hairstyle: afro, hair: black, skin: deep,
     boots: orange, trait: playmaker, ratings: {pace: 59, control: 81, passing: 87}}
  - {name: Astrolabe, number: 6, role: midfielder, gender: woman, build: average, hairstyle: puffs, hair: grey,
     skin: pale, face: rosy, boots: pink, trait: long_shot,
     ratings: {strength: 71, control: 68, passing: 71, shooting: 91}}
  - {name: Kaimana, number: 7, role: midfielder, gender: woman, build: average, hairstyle: bob, hair: black, skin: pale,
     boots: pink, ratings: {strength: 59, control: 67, passing: 70}}
  - {name: Binnacle, number: 11, role: midfielder, gender: woman, build: stocky, hairstyle: locs, hair: black,
     skin: brown, ratings: {agility: 57, control: 66, passing: 69}}
  - {name: Soerling, number: 14, role: midfielder, gender: man, build: tall, hairstyle: bald, hair: black, skin: pale,
     boots: gold, ratings: {agility: 58, control: 65, passing: 68}}
  - {name: Corsaro, number: 9, role: striker, gender: woman, build: tall, hairstyle: ponytail, hair: black, skin: tan,
     boots: white, trait: target_man, ratings: {pace: 55, strength: 90, passing: 57, shooting: 82, tackling: 42}}
  - {name: Fathom, number: 10, role: striker, gender: woman, build: average, hairstyle: crop, hair: blond, skin: tan,
     headwear: headscarf, boots: orange, ratings: {pace: 67, strength: 67, passing: 59, shooting: 77, tackling: 43}}
  - {name: Windlass, number: 15, role: striker, gender: man, build: stocky, hairstyle: crop, hair: brown, skin: pale,
     face: beard, ratings: {pace: 66, strength: 61, passing: 57, shooting: 76, tackling: 46}}
  - {name: Baharani, number: 16, role: striker, gender: man, build: average, hairstyle: crop, hair: black, skin: brown,
     ratings: {pace: 65, strength: 61, passing: 58, shooting: 75, tackling: 44}}
