name: New Zealand
short_name: NZL
about: Glad to be here, and they will chase you to prove it.
kit: {shirt: white, trim: black}
second_kit: {shirt: black, trim: white}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {w: white, n: navy, r: red}
  rows:
    - wnnrrnnwnnnnnnnnnn
    - nwwrrwwnnnnnnnnnnn
    - rrrrrrrrnnnnnrnnnn
    - rrrrrrrrnnnnnrnnnn
    - nwwrrwwnnnnnnnnrnn
    - wnnrrnnwnnnrnnnrnn
    - nnnnnnnnnnnrnnnnnn
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnnnnnnnrnnnn
    - nnnnnnnnnnnnnrnnnn
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnnnnnnnnnnnn
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 1-2}
style: {depth: 30, width: 60, pressing: 70, counter_attack: 60}
ratings: {pace: 41, agility: 36, strength: 46, control: 36, passing: 41, shooting: 41, tackling: 46, keeping: 41}
players:
  - {name: Fernleigh, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: bob, hair: brown, skin: pale,
     headwear: cap, headwear_colour: black, boots: yellow}
  - {name: Te Maunga, number: 2, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: ginger,
     skin: tan, ratings: {strength: 53, control: 27, shooting: 27, tackling: 58}}
  - {name: Kauriwood, number: 4, role: defender, build: stocky, hairstyle: band, hair: blond, skin: pale, face: rosy,
     trait: hard_man, ratings: {agility: 29, strength: 73, control: 30, shooting: 27, tackling: 73}}
  - {name: McTavery, number: 5, role: defender, gender: woman, build: tall, hairstyle: bun, hair: brown, skin: pale,
     boots: orange, ratings: {strength: 56, control: 31, shooting: 26, tackling: 56}}
  - {name: Rangihau, number: 3, role: defender, build: stocky, hairstyle: spikes, hair: ginger, skin: pale,
     ratings: {strength: 57, control: 30, shooting: 29, tackling: 56}}
  - {name: Southerby, number: 13, role: defender, gender: woman, hairstyle: long, hair: black, skin: pale,
     ratings: {pace: 46, strength: 53, control: 30, shooting: 30, tackling: 54}}
  - {name: Waitoa, number: 7, role: midfielder, build: stocky, hairstyle: quiff, hair: brown, skin: pale,
     ratings: {control: 37, passing: 49}}
  - {name: Pukeroa, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: black,
     skin: pale, glasses: spectacles, ratings: {control: 44, passing: 53}}
  - {name: Glenorrie, number: 8, role: midfielder, hairstyle: crop, hair: blond, skin: pale, face: beard,
     ratings: {control: 41, passing: 50}}
  - {name: Tuiasolo, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: curls, hair: blond,
     skin: pale, ratings: {control: 38, passing: 47}}
  - {name: Harakeke, number: 14, role: midfielder, build: tall, hairstyle: tail, hair: blond, skin: pale, boots: orange,
     ratings: {control: 42, passing: 52}}
  - {name: Otterley, number: 15, role: midfielder, gender: woman, hairstyle: braids, hair: blond, skin: pale,
     ratings: {control: 39, passing: 48, tackling: 53}}
  - {name: Kereama, number: 9, role: striker, gender: woman, build: tall, hairstyle: puffs, hair: black, skin: brown,
     boots: red, trait: target_man,
     ratings: {pace: 27, agility: 25, strength: 80, passing: 38, shooting: 59, tackling: 28}}
  - {name: Shearwell, number: 10, role: striker, build: slight, hairstyle: bald, hair: black, skin: pale, face: rosy,
     boots: red, ratings: {pace: 43, passing: 37, shooting: 51, tackling: 32}}
  - {name: Moanaroa, number: 16, role: striker, gender: woman, hairstyle: ponytail, hair: brown, skin: pale, boots: red,
     ratings: {pace: 43, strength: 55, passing: 36, shooting: 56, tackling: 31}}
  - {name: Tussock, number: 12, role: keeper, build: stocky, hairstyle: crop, hair: blond, skin: pale, face: rosy,
     headwear: headband, headwear_colour: white, ratings: {keeping: 36}}
