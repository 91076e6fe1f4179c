name: South Korea
short_name: KOR
about: A tireless press, and wingers who fly.
kit: {shirt: red, trim: black, shorts: black}
second_kit: {shirt: white, trim: red}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {w: white, k: black, r: red, b: blue}
  rows:
    - wwwwwwwwwwwwwwwwww
    - wwwkkwwwwwwwwkkwww
    - wwkkwwwwwwwwwwkkww
    - wwkwwwwrrrrwwwwkww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwrrrrbrwwwwww
    - wwwwwwrbbbbbwwwwww
    - wwwwwwbbbbbbwwwwww
    - wwkwwwwbbbbwwwwkww
    - wwkkwwwwwwwwwwkkww
    - wwwkkwwwwwwwwkkwww
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 2-3-1, classic: 4-4-2, cage: 1-2}
style: {depth: 60, width: 80, pressing: 90, counter_attack: 70}
ratings: {pace: 54, agility: 54, strength: 44, control: 49, passing: 49, shooting: 49, tackling: 49, keeping: 44}
players:
  - {name: Pyo Dae-san, number: 1, role: keeper, hairstyle: mop, hair: black, skin: pale, face: stubble, headwear: cap,
     headwear_colour: navy}
  - {name: Seok Mu-jin, number: 2, role: defender, build: stocky, hairstyle: bald, hair: brown, skin: tan,
     headwear: head_guard, headwear_colour: black, boots: white,
     ratings: {strength: 50, control: 41, shooting: 36, tackling: 60}}
  - {name: Ma Cheol-u, number: 4, role: defender, build: tall, hairstyle: band, hair: black, skin: pale, boots: orange,
     ratings: {strength: 54, control: 42, shooting: 36, tackling: 64}}
  - {name: Bong Ha-ram, number: 5, role: defender, gender: woman, hairstyle: bun, hair: brown, skin: pale,
     boots: orange, ratings: {strength: 53, control: 46, shooting: 38, tackling: 61}}
  - {name: Ok Tae-gil, number: 3, role: defender, build: stocky, hairstyle: band, hair: brown, skin: pale, boots: red,
     ratings: {strength: 54, control: 43, shooting: 34, tackling: 59}}
  - {name: Gil Du-ri, number: 13, role: defender, gender: woman, hairstyle: braids, hair: brown, skin: pale,
     boots: teal, ratings: {pace: 59, strength: 51, control: 43, shooting: 37, tackling: 59}}
  - {name: Pi Seul-ong, number: 7, role: midfielder, build: slight, hairstyle: tail, hair: brown, skin: tan,
     headwear: headband, boots: white, trait: dribbler,
     ratings: {pace: 77, agility: 77, strength: 36, control: 78, passing: 55}}
  - {name: Eo Jin-sol, number: 6, role: midfielder, gender: woman, build: stocky, hairstyle: ponytail, hair: brown,
     skin: pale, headwear: bandana, ratings: {control: 58, passing: 58}}
  - {name: Ra On-yu, number: 8, role: midfielder, hairstyle: crop, hair: brown, skin: tan, face: stubble,
     glasses: goggles, ratings: {control: 53, passing: 57}}
  - {name: Tak Ba-da, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: bob, hair: black,
     skin: pale, boots: white, ratings: {control: 50, passing: 58}}
  - {name: Maeng Si-on, number: 14, role: midfielder, build: tall, hairstyle: quiff, hair: black, skin: pale,
     face: stubble, ratings: {control: 56, passing: 54}}
  - {name: Ye Ga-ram, number: 15, role: midfielder, gender: woman, hairstyle: bunches, hair: black, skin: pale,
     glasses: spectacles, ratings: {control: 53, passing: 55, tackling: 55}}
  - {name: Bin Beon-gae, number: 9, role: striker, hairstyle: crop, hair: black, skin: pale, trait: long_shot,
     ratings: {pace: 56, passing: 60, shooting: 83, tackling: 34}}
  - {name: So Han-byul, number: 10, role: striker, gender: woman, build: slight, hairstyle: long, hair: brown,
     skin: tan, boots: white, ratings: {pace: 57, passing: 46, shooting: 60, tackling: 34}}
  - {name: Gye Nu-ri, number: 16, role: striker, build: tall, hairstyle: bald, hair: black, skin: pale, face: goatee,
     ratings: {pace: 53, strength: 53, passing: 43, shooting: 63, tackling: 32}}
  - {name: Mo Ba-ram, number: 12, role: keeper, hairstyle: quiff, hair: black, skin: pale, face: stubble,
     ratings: {keeping: 38}}
