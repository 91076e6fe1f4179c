name: Egypt
short_name: EGY
about: Everybody back, and one quick man left up.
kit: {shirt: red, trim: white, shorts: white, socks: black}
second_kit: {shirt: white, trim: red, shorts: black}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {r: red, w: white, d: gold, k: black}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - wwwwwwwwwdwwwwwwww
    - wwwwwwwwddwwwwwwww
    - wwwwwwwwddwwwwwwww
    - wwwwwwwwddwwwwwwww
    - kkkkkkkkkkkkkkkkkk
    - kkkkkkkkkkkkkkkkkk
    - kkkkkkkkkkkkkkkkkk
    - kkkkkkkkkkkkkkkkkk
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 0, width: 40, pressing: 10, counter_attack: 100}
ratings: {pace: 48, agility: 43, strength: 38, control: 43, passing: 38, shooting: 43, tackling: 43, keeping: 48}
players:
  - {name: El Aswani, number: 1, role: keeper, hairstyle: bald, hair: black, skin: brown, face: moustache}
  - {name: Abu Sakhr, number: 2, role: defender, hairstyle: crop, hair: black, skin: brown}
  - {name: Damanhuri, number: 4, role: defender, hairstyle: tail, hair: black, skin: tan, face: beard, boots: orange,
     ratings: {tackling: 52, strength: 42}}
  - {name: El Gabaly, number: 5, role: defender, hairstyle: crop, hair: black, skin: tan, face: goatee}
  - {name: Fayoumy, number: 3, role: defender, hairstyle: mop, hair: black, skin: tan}
  - {name: Qenawy, number: 13, role: defender, hairstyle: crop, hair: black, skin: tan,
     ratings: {pace: 53, tackling: 38}}
  - {name: El Nilawy, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: tan}
  - {name: Tantary, number: 6, role: midfielder, hairstyle: crop, hair: black, skin: brown,
     ratings: {passing: 47, control: 47}}
  - {name: Abdel Nour, number: 8, role: midfielder, hairstyle: tail, hair: black, skin: tan, boots: yellow}
  - {name: Rashidy, number: 11, role: midfielder, hairstyle: band, hair: black, skin: tan, face: beard, boots: white}
  - {name: El Minyawy, number: 14, role: midfielder, hairstyle: afro, hair: black, skin: brown, face: goatee}
  - {name: Sohagy, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: tan, boots: white,
     ratings: {tackling: 49, passing: 32}}
  - {name: El Saqr, number: 9, role: striker, hairstyle: crop, hair: black, skin: tan, face: stubble,
     ratings: {shooting: 52, pace: 53}}
  - {name: Barqawy, number: 10, role: striker, hairstyle: spikes, hair: black, skin: tan, face: moustache}
  - {name: Zaqaziqy, number: 16, role: striker, hairstyle: crop, hair: black, skin: tan, boots: yellow,
     ratings: {strength: 47, pace: 43}}
  - {name: Siwany, number: 12, role: keeper, hairstyle: afro, hair: black, skin: brown, boots: orange,
     ratings: {keeping: 43}}
