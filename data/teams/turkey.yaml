name: Turkey
short_name: TUR
about: "All heart: they chase everything and shoot on sight."
kit: {pattern: band, shirt: red, second: white, trim: white}
second_kit: {pattern: band, shirt: white, second: red, trim: red}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {r: red, w: white}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrwwwwrrrrrrrrr
    - rrrrwwrrrrrwrrrrrr
    - rrrrwrrrrrwwwrrrrr
    - rrrrwrrrrrrwrrrrrr
    - rrrrwwrrrrrrrrrrrr
    - rrrrrwwwwrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 70, width: 40, pressing: 90, counter_attack: 60}
ratings: {pace: 47, agility: 47, strength: 47, control: 47, passing: 42, shooting: 52, tackling: 52, keeping: 42}
players:
  - {name: Kalebaşı, number: 1, role: keeper, build: stocky, hairstyle: quiff, hair: black, skin: pale, headwear: cap,
     headwear_colour: black, boots: red}
  - {name: Demirdağlı, number: 2, role: defender, gender: woman, build: tall, hairstyle: long, hair: black, skin: pale,
     headwear: headscarf, headwear_colour: gold, ratings: {strength: 58, control: 42, shooting: 38, tackling: 62}}
  - {name: Taşyürek, number: 4, role: defender, build: stocky, hairstyle: quiff, hair: brown, skin: tan, boots: teal,
     trait: hard_man, ratings: {agility: 39, strength: 77, control: 39, shooting: 39, tackling: 79}}
  - {name: Çınaroğlu, number: 5, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: black,
     skin: pale, headwear: head_guard, headwear_colour: black,
     ratings: {strength: 52, control: 39, shooting: 40, tackling: 63}}
  - {name: Sağlamer, number: 3, role: defender, build: stocky, hairstyle: afro, hair: black, skin: brown,
     glasses: goggles, ratings: {strength: 52, control: 42, shooting: 38, tackling: 67}}
  - {name: Gökırmak, number: 13, role: defender, gender: woman, hairstyle: bun, hair: black, skin: pale, boots: white,
     ratings: {pace: 52, strength: 52, control: 39, shooting: 38, tackling: 62}}
  - {name: Işıkdere, number: 7, role: midfielder, build: stocky, hairstyle: bald, hair: black, skin: pale,
     headwear: headband, headwear_colour: white, boots: yellow, ratings: {control: 54, passing: 53}}
  - {name: İnceyol, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: black,
     skin: tan, trait: long_shot, ratings: {control: 54, passing: 52, shooting: 82}}
  - {name: Öztoprak, number: 8, role: midfielder, hairstyle: spikes, hair: brown, skin: tan, face: moustache,
     ratings: {control: 53, passing: 52}}
  - {name: Yelkıran, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: brown,
     skin: pale, ratings: {control: 48, passing: 51}}
  - {name: Akçağlar, number: 14, role: midfielder, build: tall, hairstyle: mop, hair: black, skin: pale, boots: teal,
     ratings: {control: 48, passing: 47}}
  - {name: Üzümcügil, number: 15, role: midfielder, gender: woman, hairstyle: bob, hair: brown, skin: pale,
     ratings: {control: 48, passing: 46, tackling: 58}}
  - {name: Şimşekalp, number: 9, role: striker, gender: woman, build: tall, hairstyle: curls, hair: black, skin: tan,
     boots: white, ratings: {pace: 57, passing: 36, shooting: 68, tackling: 38}}
  - {name: Doğanışık, number: 10, role: striker, build: slight, hairstyle: band, hair: black, skin: pale, boots: teal,
     ratings: {pace: 50, passing: 38, shooting: 64, tackling: 34}}
  - {name: Kılıçyel, number: 16, role: striker, gender: woman, hairstyle: ponytail, hair: black, skin: pale,
     boots: yellow, ratings: {pace: 48, strength: 56, passing: 39, shooting: 61, tackling: 36}}
  - {name: Boğaçhan, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: ponytail, hair: black,
     skin: tan, ratings: {keeping: 36}}
