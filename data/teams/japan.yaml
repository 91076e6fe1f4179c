name: Japan
short_name: JPN
about: Small, quick, and on you before you have looked up.
kit: {shirt: blue, trim: white, shorts: navy}
second_kit: {shirt: white, trim: blue}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {w: white, r: red}
  rows:
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwrrrrwwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwrrrrrrwwwwww
    - wwwwwwwrrrrwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 80, width: 40, pressing: 100, counter_attack: 40}
ratings: {pace: 52, agility: 57, strength: 47, control: 52, passing: 57, shooting: 47, tackling: 52, keeping: 52}
players:
  - {name: Iwakabe, number: 1, role: keeper, hairstyle: crop, hair: black, skin: tan, boots: yellow}
  - {name: Morisaka, number: 2, role: defender, hairstyle: crop, hair: black, skin: tan, boots: yellow}
  - {name: Takanoha, number: 4, role: defender, hairstyle: spikes, hair: black, skin: tan,
     ratings: {tackling: 61, strength: 51}}
  - {name: Kurosato, number: 5, role: defender, hairstyle: tail, hair: black, skin: tan, boots: yellow}
  - {name: Ishimine, number: 3, role: defender, hairstyle: crop, hair: black, skin: pale, boots: white}
  - {name: Hayakaze, number: 13, role: defender, hairstyle: crop, hair: brown, skin: tan, boots: orange,
     ratings: {pace: 57, tackling: 47}}
  - {name: Fujinawa, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: pale, face: stubble}
  - {name: Aozora, number: 6, role: midfielder, hairstyle: crop, hair: black, skin: pale, face: stubble,
     ratings: {passing: 66, control: 56}}
  - {name: Mizuhane, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: tan, boots: white}
  - {name: Shirakumo, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: tan}
  - {name: Nagareda, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: pale, face: stubble}
  - {name: Kitamizu, number: 15, role: midfielder, hairstyle: tail, hair: brown, skin: pale, face: rosy,
     ratings: {tackling: 58, passing: 52}}
  - {name: Inazuka, number: 9, role: striker, hairstyle: quiff, hair: brown, skin: tan, face: goatee,
     ratings: {shooting: 56, pace: 56}}
  - {name: Tsubamoto, number: 10, role: striker, hairstyle: bald, hair: black, skin: tan, boots: white}
  - {name: Hoshikura, number: 16, role: striker, hairstyle: tail, hair: brown, skin: tan, boots: teal,
     ratings: {strength: 56, pace: 47}}
  - {name: Yamabuki, number: 12, role: keeper, hairstyle: mop, hair: black, skin: pale, boots: white,
     ratings: {keeping: 47}}
