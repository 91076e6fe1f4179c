name: Ghana
short_name: GHA
about: A midfield that wins it back and goes at once.
kit: {shirt: white, trim: black}
second_kit: {shirt: yellow, trim: red, shorts: red}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {r: red, y: yellow, k: black, g: green}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - yyyyyyyykkyyyyyyyy
    - yyyyyyykkkkyyyyyyy
    - yyyyyyyykkyyyyyyyy
    - yyyyyyykyykyyyyyyy
    - gggggggggggggggggg
    - gggggggggggggggggg
    - gggggggggggggggggg
    - gggggggggggggggggg
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 40, width: 30, pressing: 80, counter_attack: 90}
ratings: {pace: 45, agility: 50, strength: 50, control: 45, passing: 45, shooting: 40, tackling: 45, keeping: 40}
players:
  - {name: Kwartemah, number: 1, role: keeper, hairstyle: mohawk, hair: black, skin: brown}
  - {name: Boakyere, number: 2, role: defender, hairstyle: afro, hair: black, skin: deep, face: moustache}
  - {name: Asantewu, number: 4, role: defender, hairstyle: bald, hair: black, skin: deep,
     ratings: {tackling: 54, strength: 55}}
  - {name: Oforika, number: 5, role: defender, hairstyle: afro, hair: black, skin: brown, face: moustache}
  - {name: Mensafo, number: 3, role: defender, hairstyle: band, hair: black, skin: brown}
  - {name: Darkwaa, number: 13, role: defender, hairstyle: crop, hair: black, skin: brown,
     ratings: {pace: 50, tackling: 40}}
  - {name: Agyemfra, number: 7, role: midfielder, hairstyle: afro, hair: black, skin: deep, face: stubble}
  - {name: Nyarkoh, number: 6, role: midfielder, hairstyle: crop, hair: black, skin: deep, face: moustache,
     ratings: {passing: 54, control: 49}}
  - {name: Tettefio, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: yellow}
  - {name: Amoaben, number: 11, role: midfielder, hairstyle: afro, hair: black, skin: deep, face: goatee}
  - {name: Owusanti, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: yellow}
  - {name: Quarshon, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: brown, face: stubble,
     ratings: {tackling: 51, passing: 40}}
  - {name: Frimpoma, number: 9, role: striker, hairstyle: crop, hair: black, skin: brown,
     ratings: {shooting: 49, pace: 49}}
  - {name: Adjeikum, number: 10, role: striker, hairstyle: crop, hair: black, skin: deep, boots: white}
  - {name: Sarponi, number: 16, role: striker, hairstyle: crop, hair: black, skin: deep, face: goatee, boots: orange,
     ratings: {strength: 59, pace: 40}}
  - {name: Annorbah, number: 12, role: keeper, hairstyle: crop, hair: black, skin: deep, face: goatee, boots: white,
     ratings: {keeping: 34}}
