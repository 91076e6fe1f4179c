name: Morocco
short_name: MAR
about: Two tight lines, then away down the wings.
kit: {shirt: red, trim: green, shorts: green}
second_kit: {shirt: white, trim: green}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {r: red, g: green}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrggrrrrrrrr
    - rrrrrrrrggrrrrrrrr
    - rrrrrrggggggrrrrrr
    - rrrrrrrggggrrrrrrr
    - rrrrrrrggggrrrrrrr
    - rrrrrrrgrrgrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
formations: {arcade: 3-2-1, classic: 4-3-3, cage: 2-1}
style: {depth: 10, width: 70, pressing: 30, counter_attack: 100}
ratings: {pace: 58, agility: 53, strength: 47, control: 53, passing: 53, shooting: 47, tackling: 58, keeping: 53}
players:
  - {name: Benzerhoun, number: 1, role: keeper, hairstyle: band, hair: black, skin: tan, face: stubble, boots: teal}
  - {name: El Atlassi, number: 2, role: defender, hairstyle: mop, hair: black, skin: tan, face: goatee, boots: white}
  - {name: Tazrouti, number: 4, role: defender, hairstyle: mop, hair: black, skin: tan, face: moustache,
     ratings: {tackling: 67, strength: 52}}
  - {name: Aït Mellal, number: 5, role: defender, hairstyle: afro, hair: black, skin: brown, boots: white}
  - {name: Boukhrissa, number: 3, role: defender, hairstyle: mop, hair: black, skin: tan}
  - {name: Ouarzadi, number: 13, role: defender, hairstyle: quiff, hair: black, skin: tan, face: goatee,
     ratings: {pace: 63, tackling: 53}}
  - {name: Chefchani, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: stubble}
  - {name: El Mansari, number: 6, role: midfielder, hairstyle: quiff, hair: black, skin: tan, face: stubble,
     ratings: {passing: 62, control: 57}}
  - {name: Zagouri, number: 8, role: midfielder, hairstyle: mop, hair: black, skin: tan, face: moustache}
  - {name: Benkirach, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: tan}
  - {name: Amezrane, number: 14, role: midfielder, hairstyle: mop, hair: black, skin: tan}
  - {name: Tafilali, number: 15, role: midfielder, hairstyle: tail, hair: black, skin: tan,
     ratings: {tackling: 64, passing: 47}}
  - {name: Sebbouhi, number: 9, role: striker, hairstyle: crop, hair: black, skin: tan, face: moustache,
     ratings: {shooting: 56, pace: 62}}
  - {name: El Barqi, number: 10, role: striker, hairstyle: mop, hair: black, skin: tan, boots: yellow}
  - {name: Idrassen, number: 16, role: striker, hairstyle: crop, hair: black, skin: brown, face: stubble,
     ratings: {strength: 56, pace: 53}}
  - {name: Lamrouch, number: 12, role: keeper, hairstyle: mop, hair: black, skin: tan, face: moustache, boots: teal,
     ratings: {keeping: 47}}
