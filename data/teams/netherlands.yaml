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
ratings: {pace: 56, agility: 56, strength: 56, control: 56, passing: 61, shooting: 61, tackling: 51, keeping: 51}
players:
  - {name: Van Duinhof, number: 1, role: keeper, hairstyle: band, hair: black, skin: brown, face: goatee}
  - {name: Dijkgraaf, number: 2, role: defender, hairstyle: crop, hair: brown, skin: tan}
  - {name: Terpstrand, number: 4, role: defender, hairstyle: mop, hair: brown, skin: pale, boots: white,
     ratings: {tackling: 60, strength: 60}}
  - {name: De Wielen, number: 5, role: defender, hairstyle: crop, hair: black, skin: pale, boots: orange}
  - {name: Hoogeveld, number: 3, role: defender, hairstyle: crop, hair: brown, skin: pale, face: beard, boots: yellow}
  - {name: Kleinsluis, number: 13, role: defender, hairstyle: bald, hair: black, skin: deep, face: stubble,
     ratings: {pace: 61, tackling: 45}}
  - {name: Van Tulpen, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: tan}
  - {name: Oosterbrink, number: 6, role: midfielder, hairstyle: spikes, hair: brown, skin: pale, boots: teal,
     ratings: {passing: 70, control: 60}}
  - {name: Zandvliet, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: brown}
  - {name: Purperhart, number: 11, role: midfielder, hairstyle: spikes, hair: brown, skin: pale, face: moustache}
  - {name: Molenwijk, number: 14, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, face: goatee}
  - {name: Veenhoeve, number: 15, role: midfielder, hairstyle: bald, hair: black, skin: pale, boots: white,
     ratings: {tackling: 57, passing: 56}}
  - {name: Van Stormen, number: 9, role: striker, hairstyle: tail, hair: brown, skin: pale, face: stubble,
     ratings: {shooting: 70, pace: 60}}
  - {name: Snelleman, number: 10, role: striker, hairstyle: bald, hair: black, skin: brown}
  - {name: Rietkerk, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale, boots: white,
     ratings: {strength: 65, pace: 51}}
  - {name: Blauwendaal, number: 12, role: keeper, hairstyle: mop, hair: brown, skin: tan, face: moustache,
     ratings: {keeping: 45}}
