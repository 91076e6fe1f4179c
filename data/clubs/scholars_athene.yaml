name: Scholars Athene
short_name: ATH
about: Has proved that it should have won, with footnotes.
kit: {shirt: sky, second: navy, pattern: halves, shorts: navy, socks: sky}
second_kit: {shirt: cream, trim: brown, shorts: brown, socks: cream}
keeper_kit: {shirt: orange, trim: black, shorts: orange, socks: orange}
flag:
  colours: {s: sky, b: brown, w: white, k: black, y: yellow}
  rows:
    - ssssssssssssssssss
    - sssbbssssssssbbsss
    - sssbbbbbbbbbbbbsss
    - sssbwwwwbbwwwwbsss
    - sssbwkkwbbwkkwbsss
    - sssbwkkwyywkkwbsss
    - sssbbwwbyybwwbbsss
    - sssbbbbbbbbbbbbsss
    - sssbbbbbbbbbbbbsss
    - ssssbbbbbbbbbbssss
    - ssssssyyssyyssssss
    - ssssssssssssssssss
stadium: aqueduct
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 58, width: 35, pressing: 42, counter_attack: 12}
ratings: {pace: 49, agility: 55, strength: 53, control: 56, passing: 61, shooting: 56, tackling: 55, keeping: 55}
players:
  - {name: Quillon, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: cornrows, hair: ginger, skin: tan,
     boots: red, trait: sweeper_keeper, ratings: {pace: 59, passing: 71, keeping: 70}}
  - {name: Sofianos, number: 12, role: keeper, gender: man, build: average, hairstyle: curls, hair: ginger, skin: tan,
     ratings: {keeping: 50}}
  - {name: Ibid, number: 4, role: defender, gender: woman, build: slight, hairstyle: curls, hair: blond, skin: tan,
     face: rosy, ratings: {pace: 52, strength: 61, control: 49, shooting: 46, tackling: 67}}
  - {name: Vellum, number: 5, role: defender, gender: woman, build: average, hairstyle: bun, hair: ginger, skin: tan,
     boots: yellow, ratings: {pace: 52, strength: 60, control: 51, shooting: 44, tackling: 66}}
  - {name: Glaukos, number: 2, role: defender, gender: man, build: average, hairstyle: mohawk, hair: grey, skin: deep,
     face: rosy, ratings: {pace: 47, strength: 59, control: 49, shooting: 43, tackling: 65}}
  - {name: Pandithar, number: 3, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: ginger,
     skin: pale, boots: orange, ratings: {agility: 53, strength: 58, control: 51, shooting: 43, tackling: 64}}
  - {name: Marginalia, number: 13, role: defender, gender: woman, build: slight, hairstyle: ponytail, hair: blond,
     skin: pale, ratings: {agility: 53, strength: 57, control: 53, shooting: 44, tackling: 63}}
  - {name: Lexikou, number: 8, role: midfielder, gender: woman, build: tall, hairstyle: puffs, hair: blond, skin: pale,
     face: rosy, glasses: spectacles, boots: red, trait: playmaker, ratings: {pace: 45, control: 76, passing: 89}}
  - {name: Folio, number: 6, role: midfielder, gender: man, build: average, hairstyle: crop, hair: brown, skin: tan,
     glasses: shades, headwear: bandana, ratings: {strength: 57, control: 62, passing: 69}}
  - {name: Hikmat, number: 7, role: midfielder, gender: woman, build: average, hairstyle: braids, hair: ginger,
     skin: pale, face: rosy, ratings: {pace: 45, control: 61, passing: 68}}
  - {name: Thesiger, number: 11, role: midfielder, gender: man, build: average, hairstyle: afro, hair: grey,
     skin: brown, face: moustache, ratings: {strength: 50, control: 60, passing: 67}}
  - {name: Axiom, number: 14, role: midfielder, gender: man, build: slight, hairstyle: band, hair: brown, skin: pale,
     ratings: {strength: 50, control: 59, passing: 66}}
  - {name: Lemma, number: 9, role: striker, gender: woman, build: tall, hairstyle: cornrows, hair: black, skin: tan,
     ratings: {pace: 55, strength: 57, passing: 54, shooting: 69, tackling: 37}}
  - {name: Euréka, number: 10, role: striker, gender: man, build: slight, hairstyle: crop, hair: grey, skin: tan,
     ratings: {pace: 54, agility: 59, passing: 55, shooting: 68, tackling: 37}}
  - {name: Primer, number: 15, role: striker, gender: man, build: average, hairstyle: bald, hair: grey, skin: brown,
     face: stubble, ratings: {pace: 53, strength: 51, passing: 54, shooting: 67, tackling: 38}}
  - {name: Vidyarthi, number: 16, role: striker, gender: man, build: average, hairstyle: afro, hair: grey, skin: pale,
     ratings: {pace: 52, strength: 51, passing: 57, shooting: 66, tackling: 41}}
