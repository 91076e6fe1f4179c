name: Imperial Jade
short_name: JAD
about: Nine hundred passes, and then the one that matters.
kit: {shirt: green, trim: gold, shorts: white, socks: green}
second_kit: {shirt: cream, second: green, pattern: band, shorts: green, socks: cream}
keeper_kit: {shirt: orange, trim: black, shorts: orange, socks: orange}
flag:
  colours: {f: forest, y: yellow, r: red}
  rows:
    - ffffffffffffffffff
    - ffffffffyyffffffff
    - fffyffyyyyyyffyfff
    - fffyyyyyyyyyyyyfff
    - ffffffrrffrrffffff
    - ffyfffrrrrrrfffyff
    - ffyyyyyyyyyyyyyyff
    - fffffrrrffrrrfffff
    - fyfffrrrrrrrrfffyf
    - fyyyyyyyyyyyyyyyyf
    - ffffrrrrffrrrrffff
    - ffffffffffffffffff
stadium: kestrel
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 70, width: 45, pressing: 60, counter_attack: 8}
ratings: {pace: 58, agility: 60, strength: 59, control: 63, passing: 66, shooting: 59, tackling: 57, keeping: 58}
players:
  - {name: Yulong, number: 1, role: keeper, gender: woman, build: tall, hairstyle: braids, hair: grey, skin: pale,
     ratings: {keeping: 61}}
  - {name: Baishan, number: 12, role: keeper, gender: man, build: average, hairstyle: mop, hair: black, skin: deep,
     ratings: {keeping: 53}}
  - {name: Tieshu, number: 4, role: defender, gender: woman, build: average, hairstyle: curls, hair: black, skin: brown,
     ratings: {agility: 64, strength: 67, control: 59, shooting: 48, tackling: 69}}
  - {name: Minglan, number: 5, role: defender, gender: man, build: stocky, hairstyle: spikes, hair: ginger, skin: pale,
     face: stubble, ratings: {pace: 61, strength: 66, control: 57, shooting: 45, tackling: 68}}
  - {name: Hoshizora, number: 2, role: defender, gender: man, build: stocky, hairstyle: crop, hair: brown, skin: pale,
     face: beard, boots: teal, ratings: {agility: 58, strength: 65, control: 59, shooting: 47, tackling: 67}}
  - {name: Seonbi, number: 3, role: defender, gender: man, build: average, hairstyle: crop, hair: brown, skin: deep,
     ratings: {agility: 58, strength: 64, control: 57, shooting: 46, tackling: 66}}
  - {name: Qingyu, number: 13, role: defender, gender: woman, build: tall, hairstyle: puffs, hair: grey, skin: deep,
     face: rosy, ratings: {pace: 54, strength: 63, control: 56, shooting: 49, tackling: 65}}
  - {name: Thanhvan, number: 8, role: midfielder, gender: woman, build: average, hairstyle: ponytail, hair: black,
     skin: brown, boots: white, trait: playmaker, ratings: {pace: 53, control: 79, passing: 92}}
  - {name: Lianhua, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: cornrows, hair: brown,
     skin: tan, boots: red, trait: playmaker, ratings: {pace: 53, control: 80, passing: 90}}
  - {name: Kagerou, number: 7, role: midfielder, gender: man, build: average, hairstyle: locs, hair: brown, skin: tan,
     headwear: headband, boots: gold, ratings: {agility: 56, control: 68, passing: 73}}
  - {name: Ruolan, number: 11, role: midfielder, gender: woman, build: average, hairstyle: ponytail, hair: brown,
     skin: brown, face: rosy, ratings: {pace: 55, control: 67, passing: 72}}
  - {name: Haneul, number: 14, role: midfielder, gender: man, build: slight, hairstyle: afro, hair: brown, skin: deep,
     ratings: {agility: 57, control: 66, passing: 71}}
  - {name: Feiyun, number: 9, role: striker, gender: woman, build: slight, hairstyle: ponytail, hair: black, skin: deep,
     boots: pink, trait: dribbler,
     ratings: {pace: 73, agility: 78, strength: 51, control: 84, passing: 60, shooting: 72, tackling: 43}}
  - {name: Hisui, number: 10, role: striker, gender: woman, build: stocky, hairstyle: bunches, hair: black, skin: brown,
     face: rosy, ratings: {pace: 63, strength: 62, passing: 60, shooting: 71, tackling: 42}}
  - {name: Jinghai, number: 15, role: striker, gender: man, build: stocky, hairstyle: mohawk, hair: black, skin: tan,
     ratings: {pace: 62, agility: 56, passing: 58, shooting: 70, tackling: 39}}
  - {name: Bichngoc, number: 16, role: striker, gender: man, build: average, hairstyle: tail, hair: black, skin: pale,
     face: moustache, glasses: goggles, headwear: bandana, boots: white,
     ratings: {pace: 61, strength: 57, passing: 59, shooting: 69, tackling: 41}}
