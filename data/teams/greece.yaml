name: Greece
short_name: GRE
about: Nobody goes forward. One goal will do.
kit: {shirt: white, trim: blue}
second_kit: {shirt: blue, trim: white}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {b: blue, w: white}
  rows:
    - bbbwbbbbbbbbbbbbbb
    - bbbwbbbwwwwwwwwwww
    - wwwwwwwbbbbbbbbbbb
    - bbbwbbbwwwwwwwwwww
    - bbbwbbbbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - bbbbbbbbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - bbbbbbbbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 0, width: 0, pressing: 0, counter_attack: 60}
ratings: {pace: 36, agility: 42, strength: 47, control: 42, passing: 42, shooting: 36, tackling: 47, keeping: 42}
players:
  - {name: Πυλαρίδου, number: 1, role: keeper, gender: woman, hairstyle: bunches, hair: brown, skin: tan, boots: orange}
  - {name: Βραχάκης, number: 2, role: defender, hairstyle: quiff, hair: brown, skin: tan, headwear: head_guard,
     headwear_colour: black, boots: teal, ratings: {strength: 53, control: 34, shooting: 23, tackling: 62}}
  - {name: Τειχοπούλου, number: 4, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: black,
     skin: tan, trait: hard_man, ratings: {agility: 32, strength: 74, control: 38, shooting: 21, tackling: 73}}
  - {name: Σιδεράτος, number: 5, role: defender, build: tall, hairstyle: band, hair: black, skin: tan,
     ratings: {strength: 56, control: 35, shooting: 21, tackling: 58}}
  - {name: Ασπιδά, number: 3, role: defender, gender: woman, build: stocky, hairstyle: bob, hair: brown, skin: tan,
     ratings: {strength: 54, control: 33, shooting: 25, tackling: 58}}
  - {name: Δρυμώνης, number: 13, role: defender, hairstyle: bald, hair: black, skin: pale, face: stubble,
     ratings: {pace: 42, strength: 52, control: 36, shooting: 20, tackling: 53}}
  - {name: Ξυλούδης, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: brown, boots: white,
     ratings: {control: 44, passing: 51}}
  - {name: Θαλασσά, number: 6, role: midfielder, gender: woman, build: stocky, hairstyle: curls, hair: black, skin: tan,
     glasses: goggles, ratings: {control: 45, passing: 55}}
  - {name: Ψαρέλης, number: 8, role: midfielder, build: slight, hairstyle: bald, hair: brown, skin: pale,
     ratings: {control: 44, passing: 53}}
  - {name: Ζεφυρίδου, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: black,
     skin: tan, ratings: {control: 46, passing: 50}}
  - {name: Ελαιώνας, number: 14, role: midfielder, build: tall, hairstyle: crop, hair: black, skin: tan, face: stubble,
     headwear: headband, ratings: {control: 48, passing: 49}}
  - {name: Λυράκου, number: 15, role: midfielder, gender: woman, hairstyle: long, hair: black, skin: tan,
     ratings: {control: 49, passing: 45, tackling: 53}}
  - {name: Αστραπάς, number: 9, role: striker, build: tall, hairstyle: band, hair: black, skin: tan, boots: white,
     trait: target_man, ratings: {pace: 20, agility: 30, strength: 81, passing: 34, shooting: 54, tackling: 30}}
  - {name: Γερακίδου, number: 10, role: striker, gender: woman, hairstyle: bun, hair: brown, skin: tan,
     ratings: {pace: 39, passing: 39, shooting: 49, tackling: 34}}
  - {name: Φλογάτος, number: 16, role: striker, build: slight, hairstyle: mop, hair: brown, skin: tan, face: stubble,
     ratings: {pace: 41, strength: 56, passing: 37, shooting: 50, tackling: 28}}
  - {name: Ωκεανίδης, number: 12, role: keeper, hairstyle: cornrows, hair: black, skin: brown, ratings: {keeping: 36}}
