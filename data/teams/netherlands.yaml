name: Netherlands
short_name: NED
about: Everybody attacks, from one touchline to the other.
kit: {shirt: orange, trim: black, shorts: white}
second_kit: {shirt: navy, trim: orange}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {r: red, w: white, b: blue}
  rows: [r, w, b]
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 100, width: 100, pressing: 70, counter_attack: 10}
ratings: {pace: 59, agility: 59, strength: 59, control: 59, passing: 67, shooting: 67, tackling: 51, keeping: 51}
players:
  - {name: Van Duinhof, number: 1, role: keeper, hairstyle: band, hair: black, skin: brown, face: goatee}
  - {name: Dijkgraaf, number: 2, role: defender, hairstyle: crop, hair: brown, skin: tan}
  - {name: Terpstrand, number: 4, role: defender, hairstyle: mop, hair: brown, skin: pale, boots: white,
     ratings: {tackling: 65, strength: 66}}
  - {name: De Wielen, number: 5, role: defender, hairstyle: crop, hair: black, skin: pale, boots: orange}
  - {name: Hoogeveld, number: 3, role: defender, hairstyle: crop, hair: brown, skin: pale, face: beard, boots: yellow}
  - {name: Kleinsluis, number: 13, role: defender, hairstyle: bald, hair: black, skin: deep, face: stubble,
     ratings: {pace: 67, tackling: 43}}
  - {name: Van Tulpen, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: tan}
  - {name: Oosterbrink, number: 6, role: midfielder, hairstyle: spikes, hair: brown, skin: pale, boots: teal,
     ratings: {passing: 81, control: 66}}
  - {name: Zandvliet, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: brown}
  - {name: Purperhart, number: 11, role: midfielder, hairstyle: spikes, hair: brown, skin: pale, face: moustache}
  - {name: Molenwijk, number: 14, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, face: goatee}
  - {name: Veenhoeve, number: 15, role: midfielder, hairstyle: bald, hair: black, skin: pale, boots: white,
     ratings: {tackling: 61, passing: 59}}
  - {name: Van Stormen, number: 9, role: striker, hairstyle: tail, hair: brown, skin: pale, face: stubble,
     ratings: {shooting: 81, pace: 66}}
  - {name: Snelleman, number: 10, role: striker, hairstyle: bald, hair: black, skin: brown}
  - {name: Rietkerk, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale, boots: white,
     ratings: {strength: 73, pace: 51}}
  - {name: Blauwendaal, number: 12, role: keeper, hairstyle: mop, hair: brown, skin: tan, face: moustache,
     ratings: {keeping: 43}}
