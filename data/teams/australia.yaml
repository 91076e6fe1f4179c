name: Australia
short_name: AUS
about: Direct, honest, and hard to knock over.
kit: {shirt: gold, trim: forest, shorts: forest}
second_kit: {shirt: navy, trim: gold}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {w: white, n: navy, r: red}
  rows:
    - wnnrrnnwnnnnnnnnnn
    - nwwrrwwnnnnnnnnnnn
    - rrrrrrrrnnnnnwnnnn
    - rrrrrrrrnnnnnnnnnn
    - nwwrrwwnnnnnnnnwnn
    - wnnrrnnwnnnwnnnnnn
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnnnnnnnnwnnn
    - nnnnwnnnnnnnnnnnnn
    - nnnwwwnnnnnnnwnnnn
    - nnnnwnnnnnnnnnnnnn
    - nnnnnnnnnnnnnnnnnn
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 2-1}
style: {depth: 40, width: 70, pressing: 70, counter_attack: 100}
ratings: {pace: 44, agility: 44, strength: 49, control: 38, passing: 38, shooting: 44, tackling: 44, keeping: 49}
players:
  - {name: Wattleby, number: 1, role: keeper, hairstyle: quiff, hair: black, skin: pale, face: moustache}
  - {name: Ironbarke, number: 2, role: defender, hairstyle: mohawk, hair: black, skin: brown, face: moustache}
  - {name: Gumley, number: 4, role: defender, hairstyle: mop, hair: black, skin: pale, face: moustache,
     ratings: {tackling: 53, strength: 53}}
  - {name: Kosturin, number: 5, role: defender, hairstyle: band, hair: blond, skin: pale, boots: yellow}
  - {name: Dunstable, number: 3, role: defender, hairstyle: quiff, hair: brown, skin: pale}
  - {name: McCurrach, number: 13, role: defender, hairstyle: crop, hair: brown, skin: pale, boots: teal,
     ratings: {pace: 49, tackling: 38}}
  - {name: Bindarra, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, face: goatee}
  - {name: Papalous, number: 6, role: midfielder, hairstyle: quiff, hair: brown, skin: pale,
     ratings: {passing: 47, control: 43}}
  - {name: Yarrowby, number: 8, role: midfielder, hairstyle: bald, hair: black, skin: brown, face: moustache}
  - {name: Coolibah, number: 11, role: midfielder, hairstyle: band, hair: blond, skin: pale}
  - {name: Tasker-Lee, number: 14, role: midfielder, hairstyle: crop, hair: blond, skin: pale, face: stubble}
  - {name: Redgrove, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, face: stubble,
     ratings: {tackling: 50, passing: 33}}
  - {name: Dingley, number: 9, role: striker, hairstyle: crop, hair: black, skin: brown,
     ratings: {shooting: 53, pace: 48}}
  - {name: Brumbie, number: 10, role: striker, hairstyle: tail, hair: brown, skin: tan, boots: red}
  - {name: Larrikan, number: 16, role: striker, hairstyle: quiff, hair: blond, skin: tan,
     ratings: {strength: 58, pace: 38}}
  - {name: Swagman, number: 12, role: keeper, hairstyle: tail, hair: black, skin: pale, boots: teal,
     ratings: {keeping: 44}}
