name: England
short_name: ENG
about: Get it wide and get it in the box.
kit: {shirt: white, trim: navy, shorts: navy}
second_kit: {shirt: red, trim: white, shorts: white}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {w: white, r: red}
  rows:
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - rrrrrrrrr
    - rrrrrrrrr
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
    - wwwwrwwww
formations: {arcade: 2-2-2, classic: 4-4-2, cage: 1-2}
style: {depth: 50, width: 100, pressing: 60, counter_attack: 60}
ratings: {pace: 56, agility: 51, strength: 62, control: 51, passing: 56, shooting: 62, tackling: 56, keeping: 56}
players:
  - {name: Ashcombe, number: 1, role: keeper, hairstyle: mop, hair: brown, skin: pale, boots: white}
  - {name: Thistlewood, number: 2, role: defender, hairstyle: crop, hair: black, skin: deep, face: beard}
  - {name: Bramhope, number: 4, role: defender, hairstyle: bald, hair: black, skin: brown, boots: white,
     ratings: {tackling: 66, strength: 66}}
  - {name: Okerlow, number: 5, role: defender, hairstyle: crop, hair: black, skin: tan, boots: white}
  - {name: Pennyfold, number: 3, role: defender, hairstyle: crop, hair: black, skin: deep, boots: white}
  - {name: Hartwick, number: 13, role: defender, hairstyle: bald, hair: black, skin: deep, boots: white,
     ratings: {pace: 62, tackling: 51}}
  - {name: Cobbledon, number: 7, role: midfielder, hairstyle: spikes, hair: blond, skin: tan, boots: white}
  - {name: Marlby, number: 6, role: midfielder, hairstyle: mop, hair: black, skin: tan, boots: white,
     ratings: {passing: 66, control: 56}}
  - {name: Adeyton, number: 8, role: midfielder, hairstyle: bald, hair: brown, skin: tan, face: stubble}
  - {name: Winterby, number: 11, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, face: stubble}
  - {name: Fairclose, number: 14, role: midfielder, hairstyle: mop, hair: blond, skin: pale, boots: yellow}
  - {name: Dunnock, number: 15, role: midfielder, hairstyle: crop, hair: brown, skin: pale, face: goatee,
     ratings: {tackling: 63, passing: 51}}
  - {name: Blythewell, number: 9, role: striker, hairstyle: band, hair: brown, skin: pale, face: beard,
     ratings: {shooting: 71, pace: 61}}
  - {name: Rushbrooke, number: 10, role: striker, hairstyle: band, hair: black, skin: brown, boots: red}
  - {name: Tolliver, number: 16, role: striker, hairstyle: crop, hair: black, skin: deep,
     ratings: {strength: 71, pace: 51}}
  - {name: Hepplestone, number: 12, role: keeper, hairstyle: crop, hair: blond, skin: tan, face: moustache,
     ratings: {keeping: 51}}
