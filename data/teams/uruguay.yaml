name: Uruguay
short_name: URU
about: Deep, narrow, and into every tackle.
kit: {shirt: sky, trim: white, shorts: black, socks: black}
second_kit: {shirt: white, trim: sky}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {w: white, d: gold, b: blue}
  rows:
    - wwwwwwwwwwwwwwwwww
    - wwwdwwwbbbbbbbbbbb
    - wwdddwwwwwwwwwwwww
    - wdddddwbbbbbbbbbbb
    - wwdddwwwwwwwwwwwww
    - wwwdwwwbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - bbbbbbbbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - bbbbbbbbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 20, width: 10, pressing: 80, counter_attack: 70}
ratings: {pace: 54, agility: 49, strength: 59, control: 54, passing: 49, shooting: 54, tackling: 59, keeping: 54}
players:
  - {name: Etchandía, number: 1, role: keeper, build: tall, hairstyle: quiff, hair: black, skin: tan, boots: white}
  - {name: Garrarte, number: 2, role: defender, gender: woman, hairstyle: long, hair: black, skin: tan, boots: red,
     ratings: {strength: 68, control: 47, shooting: 37, tackling: 70}}
  - {name: Bentancela, number: 4, role: defender, build: stocky, hairstyle: spikes, hair: brown, skin: pale,
     boots: teal, trait: hard_man, ratings: {agility: 42, strength: 87, control: 47, shooting: 43, tackling: 89}}
  - {name: Piedrahonda, number: 5, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: brown,
     skin: tan, headwear: headband, headwear_colour: white,
     ratings: {strength: 68, control: 48, shooting: 43, tackling: 72}}
  - {name: Olimarez, number: 3, role: defender, build: stocky, hairstyle: mop, hair: black, skin: tan, boots: teal,
     ratings: {strength: 68, control: 45, shooting: 41, tackling: 68}}
  - {name: Tacuarí, number: 13, role: defender, gender: woman, hairstyle: bunches, hair: black, skin: pale,
     ratings: {pace: 59, strength: 68, control: 47, shooting: 37, tackling: 70}}
  - {name: Arambillete, number: 7, role: midfielder, gender: woman, build: slight, hairstyle: locs, hair: black,
     skin: brown, boots: white, ratings: {control: 55, passing: 60}}
  - {name: Sosaya, number: 6, role: midfielder, hairstyle: mop, hair: black, skin: tan, trait: long_shot,
     ratings: {control: 56, passing: 60, shooting: 84}}
  - {name: Cerrolargo, number: 8, role: midfielder, gender: woman, build: stocky, hairstyle: curls, hair: black,
     skin: tan, glasses: spectacles, boots: white, ratings: {control: 59, passing: 58}}
  - {name: Irigaray, number: 11, role: midfielder, build: slight, hairstyle: spikes, hair: black, skin: pale,
     face: goatee, ratings: {control: 55, passing: 57}}
  - {name: Maldonar, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: braids, hair: brown,
     skin: tan, headwear: bandana, ratings: {control: 59, passing: 58}}
  - {name: Recalbe, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: tan, boots: orange,
     ratings: {control: 60, passing: 54, tackling: 66}}
  - {name: Charruán, number: 9, role: striker, build: tall, hairstyle: mohawk, hair: black, skin: brown, boots: red,
     trait: target_man, ratings: {pace: 38, agility: 37, strength: 92, passing: 45, shooting: 72, tackling: 41}}
  - {name: Viñolas, number: 10, role: striker, gender: woman, build: tall, hairstyle: bun, hair: brown, skin: tan,
     boots: red, ratings: {pace: 56, passing: 46, shooting: 66, tackling: 41}}
  - {name: Lavallén, number: 16, role: striker, hairstyle: mop, hair: brown, skin: tan, boots: white,
     ratings: {pace: 59, strength: 68, passing: 41, shooting: 65, tackling: 43}}
  - {name: Durazné, number: 12, role: keeper, gender: woman, build: tall, hairstyle: afro, hair: black, skin: brown,
     ratings: {keeping: 49}}
