name: Chippy Corner
short_name: CHI
about: Gets battered every Friday, and opens again on Saturday.
kit: {shirt: sky, second: yellow, pattern: sash, shorts: white, socks: sky}
second_kit: {shirt: blue, second: cream, pattern: hoops, shorts: blue, socks: blue}
keeper_kit: {shirt: grey, second: black, pattern: checks, shorts: grey, socks: grey}
flag:
  colours: {b: blue, g: gold, w: white, k: black}
  rows:
    - bbbbbbbbbbbbbbbbbb
    - bbbwbbbbbbbbbbbbbb
    - bbwbbbbgggbbbbbbbb
    - bbbbbggggggbbbggbb
    - bbbgggggggggbgggbb
    - bbggwkgggggggggbbb
    - bbgggggwggggggbbbb
    - bbbbgggwgggggggbbb
    - bbbgggggggggbgggbb
    - bbbbbggggggbbbggbb
    - bbbbbbbggbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
stadium: herring
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 82, width: 62, pressing: 44, counter_attack: 68}
ratings: {pace: 40, agility: 37, strength: 37, control: 39, passing: 35, shooting: 37, tackling: 34, keeping: 36}
players:
  - {name: Haddie, number: 1, role: keeper, gender: woman, build: slight, hairstyle: curls, hair: black, skin: brown,
     face: rosy, glasses: spectacles, headwear: cap, ratings: {keeping: 39}}
  - {name: Vinegar, number: 12, role: keeper, gender: man, build: average, hairstyle: mohawk, hair: black, skin: deep,
     ratings: {keeping: 31}}
  - {name: Saveloy, number: 4, role: defender, gender: man, build: tall, hairstyle: tail, hair: black, skin: deep,
     boots: yellow, ratings: {agility: 40, strength: 45, control: 33, shooting: 27, tackling: 46}}
  - {name: Scraps, number: 5, role: defender, gender: woman, build: slight, hairstyle: puffs, hair: brown, skin: tan,
     ratings: {pace: 44, strength: 44, control: 34, shooting: 24, tackling: 45}}
  - {name: Mushy, number: 2, role: defender, gender: man, build: slight, hairstyle: crop, hair: blond, skin: pale,
     face: rosy, ratings: {pace: 36, strength: 43, control: 35, shooting: 25, tackling: 44}}
  - {name: Gherkin, number: 3, role: defender, gender: man, build: tall, hairstyle: mohawk, hair: blond, skin: pale,
     face: rosy, ratings: {agility: 35, strength: 42, control: 32, shooting: 23, tackling: 43}}
  - {name: Tartare, number: 13, role: defender, gender: man, build: tall, hairstyle: band, hair: black, skin: deep,
     ratings: {pace: 37, strength: 41, control: 36, shooting: 27, tackling: 42}}
  - {name: Tiddler, number: 8, role: midfielder, gender: man, build: slight, hairstyle: crop, hair: blond, skin: tan,
     boots: orange, trait: dribbler, ratings: {pace: 54, agility: 58, strength: 26, control: 63, passing: 44}}
  - {name: Fritter, number: 6, role: midfielder, gender: woman, build: stocky, hairstyle: curls, hair: blond, skin: tan,
     ratings: {strength: 40, control: 45, passing: 43}}
  - {name: Pickle, number: 7, role: midfielder, gender: woman, build: average, hairstyle: bob, hair: blond, skin: tan,
     glasses: spectacles, ratings: {pace: 36, control: 44, passing: 42}}
  - {name: Skate, number: 11, role: midfielder, gender: man, build: average, hairstyle: mop, hair: brown, skin: deep,
     face: goatee, ratings: {agility: 34, control: 43, passing: 41}}
  - {name: Scampi, number: 14, role: midfielder, gender: man, build: tall, hairstyle: curls, hair: blond, skin: pale,
     face: beard, glasses: goggles, ratings: {agility: 35, control: 42, passing: 40}}
  - {name: Kipper, number: 9, role: striker, gender: woman, build: tall, hairstyle: braids, hair: black, skin: brown,
     boots: orange, trait: target_man, ratings: {pace: 32, strength: 63, passing: 31, shooting: 55, tackling: 20}}
  - {name: Crispin, number: 10, role: striker, gender: woman, build: tall, hairstyle: cornrows, hair: blond, skin: tan,
     ratings: {pace: 45, strength: 41, passing: 27, shooting: 49, tackling: 18}}
  - {name: Goujon, number: 15, role: striker, gender: woman, build: stocky, hairstyle: braids, hair: brown, skin: pale,
     glasses: shades, ratings: {pace: 44, agility: 33, passing: 31, shooting: 48, tackling: 16}}
  - {name: Saltpot, number: 16, role: striker, gender: woman, build: stocky, hairstyle: cornrows, hair: black,
     skin: deep, ratings: {pace: 43, agility: 35, passing: 29, shooting: 47, tackling: 16}}
