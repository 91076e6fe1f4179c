name: Dynamo Voltava
short_name: DYN
about: The lights dim across the city whenever it counter-attacks.
kit: {shirt: blue, second: white, pattern: sash, shorts: blue, socks: blue}
second_kit: {shirt: yellow, trim: blue, shorts: yellow, socks: yellow}
keeper_kit: {shirt: violet, trim: white, shorts: black, socks: violet}
flag:
  colours: {b: blue, y: yellow}
  rows:
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbyyyyybbbb
    - bbbbbbbbyyyyybbbbb
    - bbbbbbbyyyyybbbbbb
    - bbbbbbyyyyybbbbbbb
    - bbbbbyyyyyyyyybbbb
    - bbbbyyyyyyyyybbbbb
    - bbbbbbbbyyyybbbbbb
    - bbbbbbbyyybbbbbbbb
    - bbbbbbyybbbbbbbbbb
    - bbbbbybbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
stadium: kestrel
formations: {arcade: 2-2-2, classic: 3-5-2, cage: 1-2}
style: {depth: 35, width: 60, pressing: 70, counter_attack: 95}
ratings: {pace: 62, agility: 58, strength: 57, control: 59, passing: 55, shooting: 59, tackling: 59, keeping: 57}
players:
  - {name: Amperov, number: 1, role: keeper, gender: woman, build: tall, hairstyle: crop, hair: brown, skin: tan,
     ratings: {keeping: 60}}
  - {name: Iskrenko, number: 12, role: keeper, gender: woman, build: slight, hairstyle: bun, hair: black, skin: tan,
     face: rosy, ratings: {keeping: 52}}
  - {name: Ohmsky, number: 4, role: defender, gender: woman, build: average, hairstyle: cornrows, hair: black,
     skin: pale, ratings: {agility: 61, strength: 65, control: 56, shooting: 49, tackling: 71}}
  - {name: Turbinek, number: 5, role: defender, gender: man, build: average, hairstyle: bald, hair: black, skin: tan,
     face: stubble, ratings: {pace: 66, strength: 64, control: 54, shooting: 45, tackling: 70}}
  - {name: Molniya, number: 2, role: defender, gender: man, build: stocky, hairstyle: tail, hair: brown, skin: tan,
     face: stubble, ratings: {agility: 55, strength: 63, control: 52, shooting: 46, tackling: 69}}
  - {name: Faradze, number: 3, role: defender, gender: woman, build: slight, hairstyle: locs, hair: black, skin: pale,
     ratings: {agility: 54, strength: 62, control: 56, shooting: 49, tackling: 68}}
  - {name: Katodina, number: 13, role: defender, gender: man, build: average, hairstyle: quiff, hair: black, skin: deep,
     ratings: {agility: 54, strength: 61, control: 53, shooting: 46, tackling: 67}}
  - {name: Zaryad, number: 8, role: midfielder, gender: man, build: tall, hairstyle: bald, hair: black, skin: brown,
     boots: pink, trait: long_shot, ratings: {strength: 64, control: 66, passing: 64, shooting: 86}}
  - {name: Voltaru, number: 6, role: midfielder, gender: man, build: average, hairstyle: bald, hair: brown, skin: deep,
     face: moustache, headwear: headband, boots: teal, ratings: {pace: 66, control: 65, passing: 63}}
  - {name: Blyskaw, number: 7, role: midfielder, gender: man, build: average, hairstyle: tail, hair: black, skin: brown,
     glasses: spectacles, ratings: {agility: 56, control: 64, passing: 62}}
  - {name: Anodic, number: 11, role: midfielder, gender: man, build: stocky, hairstyle: band, hair: grey, skin: tan,
     face: rosy, ratings: {agility: 56, control: 63, passing: 61}}
  - {name: Relenko, number: 14, role: midfielder, gender: woman, build: stocky, hairstyle: curls, hair: black,
     skin: deep, face: rosy, glasses: spectacles, ratings: {pace: 60, control: 62, passing: 60}}
  - {name: Gromek, number: 9, role: striker, gender: woman, build: slight, hairstyle: crop, hair: ginger, skin: tan,
     face: rosy, boots: orange, trait: dribbler,
     ratings: {pace: 76, agility: 76, strength: 46, control: 82, passing: 51, shooting: 72, tackling: 45}}
  - {name: Jouleva, number: 10, role: striker, gender: woman, build: tall, hairstyle: crop, hair: blond, skin: tan,
     boots: orange, ratings: {pace: 67, agility: 62, passing: 49, shooting: 71, tackling: 43}}
  - {name: Fulgeru, number: 15, role: striker, gender: man, build: slight, hairstyle: curls, hair: brown, skin: pale,
     face: beard, ratings: {pace: 66, agility: 55, passing: 49, shooting: 70, tackling: 43}}
  - {name: Villamos, number: 16, role: striker, gender: woman, build: slight, hairstyle: crop, hair: brown, skin: brown,
     ratings: {pace: 65, strength: 55, passing: 49, shooting: 69, tackling: 45}}
