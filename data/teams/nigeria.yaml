name: Nigeria
short_name: NGA
about: Everybody forward, and worry about it later.
kit: {shirt: green, sleeves: white, trim: white}
second_kit: {shirt: white, trim: green}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {g: green, w: white}
  rows: [gwg]
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 90, width: 80, pressing: 50, counter_attack: 70}
ratings: {pace: 53, agility: 48, strength: 48, control: 48, passing: 48, shooting: 53, tackling: 43, keeping: 43}
players:
  - {name: Okwudiba, number: 1, role: keeper, hairstyle: crop, hair: black, skin: brown, boots: white}
  - {name: Adeyanka, number: 2, role: defender, hairstyle: band, hair: black, skin: deep, boots: yellow}
  - {name: Nwachara, number: 4, role: defender, hairstyle: afro, hair: black, skin: brown, boots: white,
     ratings: {tackling: 52, strength: 53}}
  - {name: Babatoye, number: 5, role: defender, hairstyle: band, hair: black, skin: deep, boots: orange}
  - {name: Ezenwoke, number: 3, role: defender, hairstyle: band, hair: black, skin: deep, face: stubble}
  - {name: Danjuwa, number: 13, role: defender, hairstyle: afro, hair: black, skin: deep, boots: yellow,
     ratings: {pace: 58, tackling: 38}}
  - {name: Olufade, number: 7, role: midfielder, hairstyle: band, hair: black, skin: deep, boots: white}
  - {name: Chukwara, number: 6, role: midfielder, hairstyle: band, hair: black, skin: brown, face: goatee,
     ratings: {passing: 57, control: 53}}
  - {name: Ibekwu, number: 8, role: midfielder, hairstyle: afro, hair: black, skin: deep, face: goatee}
  - {name: Akinsoro, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: deep}
  - {name: Uzodinka, number: 14, role: midfielder, hairstyle: mohawk, hair: black, skin: deep, boots: white}
  - {name: Oyelakun, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: deep,
     ratings: {tackling: 49, passing: 43}}
  - {name: Obiakwe, number: 9, role: striker, hairstyle: crop, hair: black, skin: deep, face: stubble, boots: white,
     ratings: {shooting: 62, pace: 58}}
  - {name: Yakubari, number: 10, role: striker, hairstyle: band, hair: black, skin: deep, face: beard, boots: white}
  - {name: Emenjo, number: 16, role: striker, hairstyle: crop, hair: black, skin: deep, boots: white,
     ratings: {strength: 57, pace: 48}}
  - {name: Folarinde, number: 12, role: keeper, hairstyle: afro, hair: black, skin: deep, face: stubble,
     ratings: {keeping: 38}}
