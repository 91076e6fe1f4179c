name: Monsoon Tuskers
short_name: MON
about: Never forgets a defeat, and arrives all at once in June.
kit: {shirt: orange, trim: forest, shorts: forest, socks: orange}
second_kit: {shirt: white, second: orange, pattern: stripes, shorts: white, socks: white}
keeper_kit: {shirt: grey, trim: white, shorts: black, socks: grey}
flag:
  colours: {o: orange, g: grey, k: black, w: white, n: navy}
  rows:
    - oooooooooooooooooo
    - oonnnoggggggonnnoo
    - onnnnoggggggonnnno
    - onnnnggggggggnnnno
    - onnnngkggggkgnnnno
    - onnnnggggggggnnnno
    - oonnnggggggggnnnoo
    - ooonowwoggowwonooo
    - ooooowooggoowooooo
    - oooowwooggoowwoooo
    - oooooooggggooooooo
    - oooooooooooooooooo
stadium: solana
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 62, width: 50, pressing: 80, counter_attack: 60}
ratings: {pace: 54, agility: 52, strength: 56, control: 57, passing: 52, shooting: 53, tackling: 54, keeping: 54}
players:
  - {name: Gajendran, number: 1, role: keeper, gender: woman, build: slight, hairstyle: crop, hair: black, skin: deep,
     headwear: head_guard, ratings: {keeping: 57}}
  - {name: Meghani, number: 12, role: keeper, gender: man, build: slight, hairstyle: locs, hair: black, skin: deep,
     face: goatee, ratings: {keeping: 49}}
  - {name: Barsati, number: 4, role: defender, gender: man, build: stocky, hairstyle: curls, hair: ginger, skin: tan,
     boots: white, trait: hard_man, ratings: {strength: 76, control: 53, shooting: 40, tackling: 76}}
  - {name: Kunjaram, number: 5, role: defender, gender: man, build: average, hairstyle: locs, hair: brown, skin: deep,
     headwear: turban, ratings: {pace: 58, strength: 63, control: 50, shooting: 43, tackling: 65}}
  - {name: Varshini, number: 2, role: defender, gender: woman, build: average, hairstyle: long, hair: black, skin: deep,
     ratings: {agility: 48, strength: 62, control: 52, shooting: 39, tackling: 64}}
  - {name: Toofan, number: 3, role: defender, gender: man, build: tall, hairstyle: band, hair: ginger, skin: pale,
     face: stubble, ratings: {agility: 50, strength: 61, control: 53, shooting: 41, tackling: 63}}
  - {name: Badalkar, number: 13, role: defender, gender: man, build: slight, hairstyle: band, hair: brown, skin: deep,
     ratings: {agility: 50, strength: 60, control: 51, shooting: 41, tackling: 62}}
  - {name: Hathiwala, number: 8, role: midfielder, gender: man, build: slight, hairstyle: mohawk, hair: black,
     skin: deep, boots: teal, trait: dribbler,
     ratings: {pace: 69, agility: 71, strength: 48, control: 79, passing: 61}}
  - {name: Mazhavil, number: 6, role: midfielder, gender: woman, build: tall, hairstyle: ponytail, hair: grey,
     skin: pale, boots: orange, ratings: {agility: 56, control: 63, passing: 60}}
  - {name: Bijli, number: 7, role: midfielder, gender: man, build: stocky, hairstyle: tail, hair: black, skin: pale,
     face: beard, ratings: {strength: 53, control: 62, passing: 59}}
  - {name: Sawaniya, number: 11, role: midfielder, gender: woman, build: average, hairstyle: curls, hair: black,
     skin: deep, ratings: {pace: 51, control: 61, passing: 58}}
  - {name: Rimjhim, number: 14, role: midfielder, gender: woman, build: average, hairstyle: curls, hair: black,
     skin: brown, ratings: {agility: 48, control: 60, passing: 57}}
  - {name: Airavat, number: 9, role: striker, gender: man, build: tall, hairstyle: afro, hair: black, skin: deep,
     boots: teal, trait: target_man, ratings: {pace: 46, strength: 82, passing: 44, shooting: 71, tackling: 37}}
  - {name: Garjan, number: 10, role: striker, gender: woman, build: average, hairstyle: bun, hair: brown, skin: tan,
     face: rosy, ratings: {pace: 59, strength: 59, passing: 48, shooting: 65, tackling: 40}}
  - {name: Chhatri, number: 15, role: striker, gender: woman, build: average, hairstyle: ponytail, hair: blond,
     skin: tan, glasses: shades, ratings: {pace: 58, strength: 53, passing: 46, shooting: 64, tackling: 37}}
  - {name: Boondi, number: 16, role: striker, gender: woman, build: average, hairstyle: long, hair: brown, skin: deep,
     headwear: bandana, boots: white, ratings: {pace: 57, agility: 50, passing: 44, shooting: 63, tackling: 39}}
