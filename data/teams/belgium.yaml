name: Belgium
short_name: BEL
about: Three at the back, and runners from midfield.
kit: {shirt: red, trim: yellow, shorts: black, socks: black}
second_kit: {shirt: sky, trim: black, shorts: black}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {k: black, y: yellow, r: red}
  rows: [kyr]
formations: {arcade: 2-3-1, classic: 3-5-2, cage: 1-2}
style: {depth: 60, width: 70, pressing: 40, counter_attack: 70}
ratings: {pace: 55, agility: 49, strength: 60, control: 55, passing: 60, shooting: 55, tackling: 49, keeping: 55}
players:
  - {name: Vandersmet, number: 1, role: keeper, hairstyle: mop, hair: blond, skin: pale, face: moustache}
  - {name: Declairaux, number: 2, role: defender, hairstyle: bald, hair: brown, skin: tan, boots: white}
  - {name: Moerenhout, number: 4, role: defender, hairstyle: mop, hair: blond, skin: tan, face: stubble,
     ratings: {tackling: 58, strength: 64}}
  - {name: Lukembo, number: 5, role: defender, hairstyle: bald, hair: black, skin: brown, boots: yellow}
  - {name: Wautelier, number: 3, role: defender, hairstyle: crop, hair: blond, skin: tan, boots: red}
  - {name: Verbiesen, number: 13, role: defender, hairstyle: afro, hair: black, skin: brown, face: stubble,
     ratings: {pace: 60, tackling: 44}}
  - {name: De Kerpel, number: 7, role: midfielder, hairstyle: tail, hair: brown, skin: pale, face: stubble}
  - {name: Maesschalk, number: 6, role: midfielder, hairstyle: spikes, hair: brown, skin: pale,
     ratings: {passing: 69, control: 59}}
  - {name: Hennuyer, number: 8, role: midfielder, hairstyle: crop, hair: brown, skin: pale}
  - {name: Bolangi, number: 11, role: midfielder, hairstyle: spikes, hair: blond, skin: pale, boots: white}
  - {name: Thielemant, number: 14, role: midfielder, hairstyle: mohawk, hair: black, skin: brown, boots: red}
  - {name: Goossaert, number: 15, role: midfielder, hairstyle: band, hair: black, skin: pale, face: goatee,
     ratings: {tackling: 56, passing: 55}}
  - {name: Van Reeck, number: 9, role: striker, hairstyle: bald, hair: brown, skin: pale, face: stubble,
     ratings: {shooting: 64, pace: 59}}
  - {name: Dufrasne, number: 10, role: striker, hairstyle: tail, hair: brown, skin: pale}
  - {name: Kabongé, number: 16, role: striker, hairstyle: crop, hair: blond, skin: tan,
     ratings: {strength: 69, pace: 49}}
  - {name: Claessart, number: 12, role: keeper, hairstyle: spikes, hair: brown, skin: pale, face: rosy, boots: white,
     ratings: {keeping: 49}}
