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
  - {name: Πυλαρίδης, number: 1, role: keeper, hairstyle: quiff, hair: brown, skin: tan, boots: orange}
  - {name: Βραχάκης, number: 2, role: defender, hairstyle: quiff, hair: brown, skin: tan, boots: teal,
     ratings: {strength: 53, control: 34, shooting: 23, tackling: 62}}
  - {name: Τειχόπουλος, number: 4, role: defender, hairstyle: quiff, hair: black, skin: tan, face: stubble,
     trait: hard_man, ratings: {agility: 32, strength: 74, control: 38, shooting: 21, tackling: 73}}
  - {name: Σιδεράτος, number: 5, role: defender, hairstyle: band, hair: black, skin: tan,
     ratings: {strength: 56, control: 35, shooting: 21, tackling: 58}}
  - {name: Ασπιδάς, number: 3, role: defender, hairstyle: crop, hair: brown, skin: tan, face: moustache,
     ratings: {strength: 54, control: 33, shooting: 25, tackling: 58}}
  - {name: Δρυμώνης, number: 13, role: defender, hairstyle: bald, hair: black, skin: pale, face: stubble,
     ratings: {pace: 42, strength: 52, control: 36, shooting: 20, tackling: 53}}
  - {name: Ξυλούδης, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: brown, boots: white,
     ratings: {control: 44, passing: 51}}
  - {name: Θαλασσάς, number: 6, role: midfielder, hairstyle: mop, hair: black, skin: tan,
     ratings: {control: 45, passing: 55}}
  - {name: Ψαρέλης, number: 8, role: midfielder, hairstyle: bald, hair: brown, skin: pale,
     ratings: {control: 44, passing: 53}}
  - {name: Ζεφυρίδης, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: beard,
     ratings: {control: 46, passing: 50}}
  - {name: Ελαιώνας, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: stubble,
     ratings: {control: 48, passing: 49}}
  - {name: Λυράκος, number: 15, role: midfielder, hairstyle: tail, hair: black, skin: tan,
     ratings: {control: 49, passing: 45, tackling: 53}}
  - {name: Αστραπάς, number: 9, role: striker, hairstyle: band, hair: black, skin: tan, boots: white,
     trait: target_man, ratings: {pace: 20, agility: 30, strength: 81, passing: 34, shooting: 54, tackling: 30}}
  - {name: Γερακίδης, number: 10, role: striker, hairstyle: tail, hair: brown, skin: tan, face: beard,
     ratings: {pace: 39, passing: 39, shooting: 49, tackling: 34}}
  - {name: Φλογάτος, number: 16, role: striker, hairstyle: mop, hair: brown, skin: tan, face: stubble,
     ratings: {pace: 41, strength: 56, passing: 37, shooting: 50, tackling: 28}}
  - {name: Ωκεανίδης, number: 12, role: keeper, hairstyle: crop, hair: black, skin: brown,
     ratings: {keeping: 36}}
