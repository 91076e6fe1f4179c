name: Sakura Springs
short_name: SAK
about: Glorious for two weeks every April.
kit: {shirt: pink, trim: white, shorts: white, socks: pink}
second_kit: {shirt: navy, second: pink, pattern: band, shorts: navy, socks: navy}
keeper_kit: {shirt: lime, second: white, pattern: hoops, shorts: black, socks: lime}
flag:
  colours: {w: white, p: pink, y: yellow}
  rows:
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwppppwwwwwww
    - wwwwwwppppppwwwwww
    - wwwwwwppppppwwwwww
    - wwppppwppppwppppww
    - wwppppppyyppppppww
    - wwwppppyyyyppppwww
    - wwwwwwppyyppwwwwww
    - wwwwppppppppppwwww
    - wwwwppppwwppppwwww
    - wwwwwpppwwpppwwwww
    - wwwwwwwwwwwwwwwwww
stadium: kestrel
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 64, width: 72, pressing: 35, counter_attack: 25}
ratings: {pace: 45, agility: 46, strength: 45, control: 49, passing: 51, shooting: 48, tackling: 45, keeping: 48}
players:
  - {name: Hanabira, number: 1, role: keeper, gender: man, build: slight, hairstyle: afro, hair: brown, skin: brown,
     ratings: {keeping: 51}}
  - {name: Yuzuriha, number: 12, role: keeper, gender: woman, build: average, hairstyle: cornrows, hair: blond,
     skin: tan, ratings: {keeping: 43}}
  - {name: Onsen, number: 4, role: defender, gender: woman, build: stocky, hairstyle: bun, hair: ginger, skin: pale,
     ratings: {pace: 48, strength: 53, control: 42, shooting: 36, tackling: 57}}
  - {name: Harukaze, number: 5, role: defender, gender: man, build: slight, hairstyle: bald, hair: grey, skin: deep,
     ratings: {pace: 49, strength: 52, control: 43, shooting: 34, tackling: 56}}
  - {name: Kasumi, number: 2, role: defender, gender: man, build: tall, hairstyle: band, hair: brown, skin: tan,
     face: stubble, headwear: bandana, ratings: {pace: 41, strength: 51, control: 46, shooting: 38, tackling: 55}}
  - {name: Tsubomi, number: 3, role: defender, gender: woman, build: average, hairstyle: bun, hair: blond, skin: pale,
     face: rosy, headwear: headband, ratings: {pace: 43, strength: 50, control: 46, shooting: 36, tackling: 54}}
  - {name: Momiji, number: 13, role: defender, gender: man, build: slight, hairstyle: band, hair: grey, skin: tan,
     face: beard, glasses: goggles, ratings: {pace: 41, strength: 49, control: 46, shooting: 34, tackling: 53}}
  - {name: Wakaba, number: 8, role: midfielder, gender: woman, build: stocky, hairstyle: cornrows, hair: black,
     skin: deep, glasses: spectacles, boots: yellow, trait: playmaker, ratings: {pace: 43, control: 69, passing: 77}}
  - {name: Izumino, number: 6, role: midfielder, gender: man, build: slight, hairstyle: bald, hair: grey, skin: deep,
     face: beard, ratings: {agility: 50, control: 55, passing: 59}}
  - {name: Sumire, number: 7, role: midfielder, gender: man, build: slight, hairstyle: afro, hair: brown, skin: deep,
     ratings: {pace: 41, control: 54, passing: 58}}
  - {name: Koharu, number: 11, role: midfielder, gender: man, build: slight, hairstyle: locs, hair: black, skin: pale,
     ratings: {agility: 44, control: 53, passing: 57}}
  - {name: Yanagi, number: 14, role: midfielder, gender: woman, build: stocky, hairstyle: cornrows, hair: black,
     skin: pale, face: rosy, ratings: {agility: 44, control: 52, passing: 56}}
  - {name: Tsubame, number: 9, role: striker, gender: man, build: slight, hairstyle: bald, hair: brown, skin: tan,
     face: moustache, headwear: turban, boots: red, trait: dribbler,
     ratings: {pace: 62, agility: 64, strength: 38, control: 73, passing: 45, shooting: 61, tackling: 31}}
  - {name: Hotaru, number: 10, role: striker, gender: woman, build: average, hairstyle: locs, hair: grey, skin: deep,
     boots: teal, ratings: {pace: 50, agility: 50, passing: 46, shooting: 60, tackling: 31}}
  - {name: Kaede, number: 15, role: striker, gender: woman, build: stocky, hairstyle: crop, hair: ginger, skin: tan,
     ratings: {pace: 49, agility: 44, passing: 44, shooting: 59, tackling: 29}}
  - {name: Nadeshi, number: 16, role: striker, gender: woman, build: average, hairstyle: braids, hair: brown,
     skin: deep, ratings: {pace: 48, agility: 43, passing: 46, shooting: 58, tackling: 29}}
