name: Foxhollow Town
short_name: FOX
about: Quiet for eighty minutes, then into the bins.
kit: {shirt: orange, second: white, pattern: sash, shorts: black, socks: orange}
second_kit: {shirt: forest, trim: orange, shorts: forest, socks: forest}
keeper_kit: {shirt: grey, trim: white, shorts: grey, socks: grey}
flag:
  colours: {f: forest, o: orange, w: white, k: black}
  rows:
    - ffffffffffffffffff
    - ffooffffffffffooff
    - ffowoffffffffowoff
    - ffowoooooooooowoff
    - ffooooooooooooooff
    - ffoookooooookoooff
    - fooookooooookoooof
    - fwwwoooooooooowwwf
    - fffwwwwoooowwwwfff
    - fffffwwwwwwwwfffff
    - fffffffwkkwfffffff
    - ffffffffffffffffff
stadium: aqueduct
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 1-2}
style: {depth: 22, width: 60, pressing: 30, counter_attack: 98}
ratings: {pace: 56, agility: 52, strength: 53, control: 52, passing: 48, shooting: 49, tackling: 53, keeping: 53}
players:
  - {name: Reynard, number: 1, role: keeper, gender: man, build: average, hairstyle: curls, hair: black, skin: deep,
     ratings: {keeping: 56}}
  - {name: Todhunter, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: curls, hair: brown, skin: pale,
     face: rosy, ratings: {keeping: 48}}
  - {name: Brushwood, number: 4, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: tan,
     ratings: {agility: 56, strength: 61, control: 45, shooting: 39, tackling: 65}}
  - {name: Volpetti, number: 5, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: brown,
     skin: brown, ratings: {pace: 60, strength: 60, control: 48, shooting: 38, tackling: 64}}
  - {name: Lisowska, number: 2, role: defender, gender: woman, build: slight, hairstyle: long, hair: black, skin: deep,
     ratings: {pace: 52, strength: 59, control: 47, shooting: 36, tackling: 63}}
  - {name: Sionnach, number: 3, role: defender, gender: woman, build: slight, hairstyle: puffs, hair: blond, skin: pale,
     ratings: {pace: 54, strength: 58, control: 47, shooting: 36, tackling: 62}}
  - {name: Russet, number: 13, role: defender, gender: man, build: slight, hairstyle: band, hair: black, skin: brown,
     face: goatee, ratings: {pace: 54, strength: 57, control: 49, shooting: 37, tackling: 61}}
  - {name: Kitsuno, number: 8, role: midfielder, gender: man, build: slight, hairstyle: band, hair: brown, skin: deep,
     face: moustache, glasses: spectacles, boots: pink, trait: playmaker,
     ratings: {pace: 53, control: 70, passing: 75}}
  - {name: Covert, number: 6, role: midfielder, gender: man, build: average, hairstyle: mop, hair: grey, skin: brown,
     face: goatee, ratings: {pace: 59, control: 58, passing: 56}}
  - {name: Tilkici, number: 7, role: midfielder, gender: man, build: average, hairstyle: mohawk, hair: ginger,
     skin: tan, ratings: {strength: 50, control: 57, passing: 55}}
  - {name: Slyfield, number: 11, role: midfielder, gender: woman, build: tall, hairstyle: bunches, hair: black,
     skin: brown, ratings: {pace: 53, control: 56, passing: 54}}
  - {name: Raposa, number: 14, role: midfielder, gender: woman, build: slight, hairstyle: curls, hair: ginger,
     skin: tan, ratings: {agility: 48, control: 55, passing: 53}}
  - {name: Vixley, number: 9, role: striker, gender: man, build: slight, hairstyle: crop, hair: grey, skin: deep,
     boots: orange, trait: dribbler,
     ratings: {pace: 72, agility: 72, strength: 44, control: 77, passing: 40, shooting: 62, tackling: 39}}
  - {name: Zorrito, number: 10, role: striker, gender: woman, build: slight, hairstyle: crop, hair: grey, skin: deep,
     boots: yellow, ratings: {pace: 61, strength: 56, passing: 43, shooting: 61, tackling: 36}}
  - {name: Earthy, number: 15, role: striker, gender: man, build: average, hairstyle: mohawk, hair: black, skin: brown,
     ratings: {pace: 60, agility: 50, passing: 40, shooting: 60, tackling: 36}}
  - {name: Tallyho, number: 16, role: striker, gender: man, build: tall, hairstyle: tail, hair: brown, skin: pale,
     face: goatee, headwear: bandana, ratings: {pace: 59, agility: 48, passing: 42, shooting: 59, tackling: 36}}
