name: Fjordvik Sails
short_name: FJO
about: Turns up by boat and leaves with the points.
kit: {shirt: teal, second: white, pattern: stripes, shorts: navy, socks: teal}
second_kit: {shirt: red, trim: white, shorts: red, socks: red}
keeper_kit: {shirt: yellow, second: white, pattern: checks, shorts: yellow, socks: yellow}
flag:
  colours: {s: sky, r: red, w: white, b: brown, l: blue}
  rows:
    - ssssssssssssssssss
    - ssssssssbbssssssss
    - ssssrwwrrrrwwrssss
    - ssssrwwrrrrwwrssss
    - ssssrwwrrrrwwrssss
    - bbssrwwrrrrwwrssbb
    - sbssrwwrrrrwwrssbs
    - sbbsssssbbsssssbbs
    - ssbbbbbbbbbbbbbbss
    - sssbbbbbbbbbbbbsss
    - llllllllllllllllll
    - llllllllllllllllll
stadium: herring
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 48, width: 80, pressing: 62, counter_attack: 85}
ratings: {pace: 57, agility: 54, strength: 53, control: 52, passing: 49, shooting: 53, tackling: 53, keeping: 52}
players:
  - {name: Isbrekke, number: 1, role: keeper, gender: woman, build: average, hairstyle: puffs, hair: blond, skin: pale,
     ratings: {keeping: 55}}
  - {name: Ravnsund, number: 12, role: keeper, gender: woman, build: slight, hairstyle: long, hair: brown, skin: brown,
     face: rosy, ratings: {keeping: 47}}
  - {name: Skarvoy, number: 4, role: defender, gender: man, build: slight, hairstyle: spikes, hair: grey, skin: tan,
     face: goatee, ratings: {agility: 58, strength: 61, control: 45, shooting: 39, tackling: 65}}
  - {name: Tindra, number: 5, role: defender, gender: man, build: stocky, hairstyle: quiff, hair: grey, skin: deep,
     face: stubble, ratings: {pace: 60, strength: 60, control: 47, shooting: 40, tackling: 64}}
  - {name: Havgull, number: 2, role: defender, gender: man, build: slight, hairstyle: quiff, hair: brown, skin: pale,
     face: moustache, ratings: {agility: 52, strength: 59, control: 45, shooting: 40, tackling: 63}}
  - {name: Stormark, number: 3, role: defender, gender: man, build: slight, hairstyle: crop, hair: grey, skin: deep,
     face: stubble, ratings: {agility: 50, strength: 58, control: 49, shooting: 40, tackling: 62}}
  - {name: Solveig, number: 13, role: defender, gender: woman, build: average, hairstyle: locs, hair: black, skin: deep,
     boots: teal, ratings: {pace: 54, strength: 57, control: 46, shooting: 39, tackling: 61}}
  - {name: Drakkar, number: 8, role: midfielder, gender: woman, build: average, hairstyle: cornrows, hair: ginger,
     skin: pale, boots: yellow, trait: long_shot, ratings: {strength: 62, control: 59, passing: 58, shooting: 78}}
  - {name: Ulvhild, number: 6, role: midfielder, gender: man, build: average, hairstyle: mop, hair: brown, skin: pale,
     face: beard, boots: pink, ratings: {strength: 57, control: 58, passing: 57}}
  - {name: Nordlys, number: 7, role: midfielder, gender: woman, build: tall, hairstyle: locs, hair: grey, skin: tan,
     ratings: {strength: 50, control: 57, passing: 56}}
  - {name: Torvald, number: 11, role: midfielder, gender: man, build: stocky, hairstyle: quiff, hair: black, skin: deep,
     ratings: {agility: 51, control: 56, passing: 55}}
  - {name: Snorri, number: 14, role: midfielder, gender: man, build: tall, hairstyle: locs, hair: grey, skin: brown,
     headwear: headband, ratings: {pace: 55, control: 55, passing: 54}}
  - {name: Brisling, number: 9, role: striker, gender: woman, build: tall, hairstyle: long, hair: ginger, skin: pale,
     boots: teal, trait: target_man, ratings: {pace: 51, strength: 79, passing: 45, shooting: 72, tackling: 35}}
  - {name: Eldrid, number: 10, role: striker, gender: woman, build: average, hairstyle: ponytail, hair: brown,
     skin: tan, boots: orange, ratings: {pace: 62, strength: 57, passing: 44, shooting: 65, tackling: 35}}
  - {name: Vindheim, number: 15, role: striker, gender: woman, build: stocky, hairstyle: cornrows, hair: blond,
     skin: tan, face: rosy, ratings: {pace: 61, strength: 50, passing: 44, shooting: 64, tackling: 36}}
  - {name: Runolf, number: 16, role: striker, gender: man, build: average, hairstyle: mop, hair: grey, skin: tan,
     ratings: {pace: 60, agility: 52, passing: 41, shooting: 63, tackling: 39}}
