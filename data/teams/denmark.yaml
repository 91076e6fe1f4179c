name: Denmark
short_name: DEN
about: Wing-backs, hard work and no passengers.
kit: {pattern: halves, shirt: red, second: claret, trim: white, shorts: white}
second_kit: {shirt: white, trim: red, shorts: red}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {r: red, w: white}
  rows:
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
    - rrrrrwwrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 3-5-2, cage: 2-1}
style: {depth: 60, width: 90, pressing: 70, counter_attack: 40}
ratings: {pace: 45, agility: 45, strength: 51, control: 51, passing: 56, shooting: 51, tackling: 51, keeping: 56}
players:
  - {name: Bøgeskov, number: 1, role: keeper, hairstyle: crop, hair: blond, skin: pale, face: goatee, boots: white}
  - {name: Klitgård, number: 2, role: defender, hairstyle: crop, hair: brown, skin: tan}
  - {name: Stenbæk, number: 4, role: defender, hairstyle: spikes, hair: brown, skin: pale, face: rosy,
     ratings: {tackling: 60, strength: 55}}
  - {name: Ravnholt, number: 5, role: defender, hairstyle: crop, hair: brown, skin: tan, boots: yellow}
  - {name: Egelykke, number: 3, role: defender, hairstyle: quiff, hair: black, skin: pale, face: beard, boots: teal}
  - {name: Havgaard, number: 13, role: defender, hairstyle: mohawk, hair: black, skin: brown, face: goatee,
     ratings: {pace: 51, tackling: 45}}
  - {name: Møllebjerg, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: brown}
  - {name: Lyngdal, number: 6, role: midfielder, hairstyle: spikes, hair: ginger, skin: pale, face: rosy,
     ratings: {passing: 65, control: 55}}
  - {name: Sølvsten, number: 8, role: midfielder, hairstyle: bald, hair: brown, skin: pale}
  - {name: Fjordvang, number: 11, role: midfielder, hairstyle: mop, hair: brown, skin: pale, boots: white}
  - {name: Kærholm, number: 14, role: midfielder, hairstyle: quiff, hair: black, skin: pale, face: goatee}
  - {name: Tranebo, number: 15, role: midfielder, hairstyle: quiff, hair: blond, skin: pale, face: rosy,
     ratings: {tackling: 57, passing: 51}}
  - {name: Østerlyn, number: 9, role: striker, hairstyle: mop, hair: blond, skin: tan, boots: yellow,
     ratings: {shooting: 60, pace: 50}}
  - {name: Hvidkær, number: 10, role: striker, hairstyle: crop, hair: blond, skin: pale}
  - {name: Ålborgsen, number: 16, role: striker, hairstyle: spikes, hair: black, skin: pale, face: goatee,
     ratings: {strength: 60, pace: 40}}
  - {name: Vindelev, number: 12, role: keeper, hairstyle: afro, hair: black, skin: brown, boots: yellow,
     ratings: {keeping: 51}}
