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
  - {name: Βραχάκης, number: 2, role: defender, hairstyle: quiff, hair: brown, skin: tan, boots: teal}
  - {name: Τειχόπουλος, number: 4, role: defender, hairstyle: quiff, hair: black, skin: tan, face: stubble,
     ratings: {tackling: 56, strength: 51}}
  - {name: Σιδεράτος, number: 5, role: defender, hairstyle: band, hair: black, skin: tan}
  - {name: Ασπιδάς, number: 3, role: defender, hairstyle: crop, hair: brown, skin: tan, face: moustache}
  - {name: Δρυμώνης, number: 13, role: defender, hairstyle: bald, hair: black, skin: pale, face: stubble,
     ratings: {pace: 42, tackling: 42}}
  - {name: Ξυλούδης, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: brown, boots: white}
  - {name: Θαλασσάς, number: 6, role: midfielder, hairstyle: mop, hair: black, skin: tan,
     ratings: {passing: 51, control: 46}}
  - {name: Ψαρέλης, number: 8, role: midfielder, hairstyle: bald, hair: brown, skin: pale}
  - {name: Ζεφυρίδης, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: beard}
  - {name: Ελαιώνας, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: stubble}
  - {name: Λυράκος, number: 15, role: midfielder, hairstyle: tail, hair: black, skin: tan,
     ratings: {tackling: 53, passing: 36}}
  - {name: Αστραπάς, number: 9, role: striker, hairstyle: band, hair: black, skin: tan, boots: white,
     ratings: {shooting: 45, pace: 41}}
  - {name: Γερακίδης, number: 10, role: striker, hairstyle: tail, hair: brown, skin: tan, face: beard}
  - {name: Φλογάτος, number: 16, role: striker, hairstyle: mop, hair: brown, skin: tan, face: stubble,
     ratings: {strength: 56, pace: 31}}
  - {name: Ωκεανίδης, number: 12, role: keeper, hairstyle: crop, hair: black, skin: brown,
     ratings: {keeping: 36}}
