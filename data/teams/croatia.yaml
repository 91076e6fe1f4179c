name: Croatia
short_name: CRO
about: The midfield keeps it until you are tired.
kit: {pattern: checks, shirt: red, second: white, trim: white, shorts: white, socks: blue}
second_kit: {shirt: navy, trim: red}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {r: red, w: white, b: blue}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrwrwrrrrrrr
    - wwwwwwwwrwrwwwwwww
    - wwwwwwwrwrwwwwwwww
    - wwwwwwwwrwrwwwwwww
    - wwwwwwwwwrwwwwwwww
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 2-1}
style: {depth: 50, width: 40, pressing: 40, counter_attack: 10}
ratings: {pace: 49, agility: 54, strength: 54, control: 59, passing: 59, shooting: 49, tackling: 54, keeping: 54}
players:
  - {name: Stijenić, number: 1, role: keeper, gender: woman, build: tall, hairstyle: ponytail, hair: blond, skin: pale}
  - {name: Hrastovac, number: 2, role: defender, build: stocky, hairstyle: tail, hair: blond, skin: pale,
     face: moustache, headwear: head_guard, headwear_colour: black,
     ratings: {strength: 62, control: 50, shooting: 38, tackling: 64}}
  - {name: Bedemović, number: 4, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: brown,
     skin: pale, boots: orange, ratings: {strength: 61, control: 54, shooting: 37, tackling: 70}}
  - {name: Kamenjar, number: 5, role: defender, hairstyle: bald, hair: black, skin: pale, boots: teal,
     ratings: {strength: 59, control: 56, shooting: 32, tackling: 69}}
  - {name: Gradinić, number: 3, role: defender, gender: woman, build: stocky, hairstyle: bob, hair: brown, skin: tan,
     glasses: spectacles, ratings: {strength: 63, control: 56, shooting: 36, tackling: 63}}
  - {name: Lukavčić, number: 13, role: defender, hairstyle: bald, hair: brown, skin: pale, face: goatee,
     ratings: {pace: 54, strength: 61, control: 53, shooting: 33, tackling: 65}}
  - {name: Maglović, number: 7, role: midfielder, gender: woman, hairstyle: cornrows, hair: black, skin: brown,
     boots: red, trait: long_shot, ratings: {control: 61, passing: 68, shooting: 81}}
  - {name: Vrbanjac, number: 6, role: midfielder, build: stocky, hairstyle: spikes, hair: brown, skin: pale,
     boots: white, trait: playmaker, ratings: {pace: 42, control: 77, passing: 91}}
  - {name: Jadranić, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: curls, hair: blond,
     skin: pale, headwear: headband, headwear_colour: white, ratings: {control: 60, passing: 66}}
  - {name: Šumarević, number: 11, role: midfielder, build: slight, hairstyle: spikes, hair: ginger, skin: pale,
     face: beard, ratings: {control: 63, passing: 69}}
  - {name: Tkalčević, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: braids, hair: brown,
     skin: pale, ratings: {control: 64, passing: 69}}
  - {name: Orlovčić, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, face: rosy,
     headwear: bandana, boots: yellow, ratings: {control: 66, passing: 65, tackling: 60}}
  - {name: Strijelić, number: 9, role: striker, gender: woman, build: slight, hairstyle: bun, hair: brown, skin: tan,
     ratings: {pace: 58, passing: 55, shooting: 66, tackling: 40}}
  - {name: Burić-Dol, number: 10, role: striker, hairstyle: quiff, hair: ginger, skin: pale, boots: white,
     ratings: {pace: 52, passing: 51, shooting: 62, tackling: 37}}
  - {name: Žeravica, number: 16, role: striker, gender: woman, build: tall, hairstyle: long, hair: blond, skin: tan,
     ratings: {pace: 51, strength: 63, passing: 54, shooting: 64, tackling: 36}}
  - {name: Munjić, number: 12, role: keeper, build: tall, hairstyle: band, hair: blond, skin: tan, face: goatee,
     boots: white, ratings: {keeping: 49}}
