name: Molendam Millers
short_name: MOL
about: Goes round and round until the other side is flour.
kit: {shirt: orange, second: white, pattern: checks, shorts: white, socks: orange}
second_kit: {shirt: blue, trim: orange, shorts: blue, socks: blue}
keeper_kit: {shirt: yellow, trim: black, shorts: black, socks: yellow}
flag:
  colours: {b: blue, w: white, o: orange, k: black}
  rows:
    - bbbbbbbbbbbbbbbbbb
    - bbbwwbbbbbbbbwwbbb
    - bbwwwwbbbbbbwwwwbb
    - bbbwwwwbbbbwwwwbbb
    - bbbbbwwwwwwwwbbbbb
    - bbbbbbbwkkwbbbbbbb
    - bbbbbwwwwwwwwbbbbb
    - bbbwwwwoooowwwwbbb
    - bbwwwwboooobwwwwbb
    - bbwwbboooooobbwwbb
    - bbbbboookkooobbbbb
    - bbbbbbbbbbbbbbbbbb
stadium: aqueduct
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 66, width: 95, pressing: 45, counter_attack: 22}
ratings: {pace: 45, agility: 46, strength: 49, control: 49, passing: 53, shooting: 49, tackling: 46, keeping: 46}
players:
  - {name: Wiekstra, number: 1, role: keeper, gender: man, build: tall, hairstyle: mop, hair: blond, skin: tan,
     boots: pink, ratings: {keeping: 49}}
  - {name: Polderman, number: 12, role: keeper, gender: woman, build: average, hairstyle: ponytail, hair: brown,
     skin: deep, face: rosy, boots: teal, ratings: {keeping: 41}}
  - {name: Tarwe, number: 4, role: defender, gender: woman, build: average, hairstyle: bob, hair: brown, skin: tan,
     face: rosy, headwear: bandana, boots: pink,
     ratings: {agility: 50, strength: 57, control: 46, shooting: 35, tackling: 58}}
  - {name: Dijkhof, number: 5, role: defender, gender: woman, build: slight, hairstyle: bun, hair: blond, skin: tan,
     ratings: {pace: 49, strength: 56, control: 43, shooting: 37, tackling: 57}}
  - {name: Grist, number: 2, role: defender, gender: man, build: stocky, hairstyle: afro, hair: black, skin: deep,
     ratings: {pace: 43, strength: 55, control: 43, shooting: 35, tackling: 56}}
  - {name: Zeilmaker, number: 3, role: defender, gender: man, build: average, hairstyle: afro, hair: black, skin: brown,
     ratings: {pace: 43, strength: 54, control: 46, shooting: 37, tackling: 55}}
  - {name: Tulpen, number: 13, role: defender, gender: man, build: stocky, hairstyle: crop, hair: black, skin: brown,
     face: goatee, ratings: {agility: 43, strength: 53, control: 44, shooting: 37, tackling: 54}}
  - {name: Klompen, number: 8, role: midfielder, gender: man, build: slight, hairstyle: spikes, hair: black,
     skin: brown, boots: pink, trait: playmaker, ratings: {pace: 42, control: 67, passing: 78}}
  - {name: Roggeveld, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: bob, hair: grey, skin: tan,
     ratings: {strength: 52, control: 55, passing: 61}}
  - {name: Meelbeek, number: 7, role: midfielder, gender: woman, build: average, hairstyle: puffs, hair: black,
     skin: pale, face: rosy, ratings: {strength: 45, control: 54, passing: 60}}
  - {name: Quern, number: 11, role: midfielder, gender: woman, build: average, hairstyle: braids, hair: black,
     skin: tan, boots: orange, ratings: {pace: 43, control: 53, passing: 59}}
  - {name: Stroop, number: 14, role: midfielder, gender: woman, build: average, hairstyle: bunches, hair: brown,
     skin: deep, ratings: {pace: 41, control: 52, passing: 58}}
  - {name: Windekind, number: 9, role: striker, gender: man, build: tall, hairstyle: band, hair: brown, skin: brown,
     face: rosy, boots: pink, trait: target_man,
     ratings: {pace: 40, strength: 74, passing: 47, shooting: 69, tackling: 30}}
  - {name: Gortzak, number: 10, role: striker, gender: man, build: slight, hairstyle: spikes, hair: grey, skin: brown,
     headwear: turban, ratings: {pace: 50, agility: 49, passing: 46, shooting: 61, tackling: 30}}
  - {name: Havermout, number: 15, role: striker, gender: woman, build: slight, hairstyle: locs, hair: blond, skin: pale,
     face: rosy, headwear: bandana, ratings: {pace: 49, agility: 43, passing: 46, shooting: 60, tackling: 30}}
  - {name: Sluisje, number: 16, role: striker, gender: man, build: stocky, hairstyle: mop, hair: black, skin: brown,
     headwear: turban, ratings: {pace: 48, agility: 44, passing: 47, shooting: 59, tackling: 31}}
