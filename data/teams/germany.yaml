name: Germany
short_name: GER
about: They press from the first whistle to the last.
kit: {shirt: white, trim: black, shorts: black}
second_kit: {shirt: forest, trim: white, shorts: white}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {k: black, r: red, y: yellow}
  rows: [k, r, y]
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 80, width: 50, pressing: 100, counter_attack: 50}
ratings: {pace: 52, agility: 52, strength: 57, control: 57, passing: 62, shooting: 57, tackling: 57, keeping: 62}
players:
  - {name: Eichwalder, number: 1, role: keeper, hairstyle: spikes, hair: blond, skin: pale, face: rosy, boots: white}
  - {name: Brückhoff, number: 2, role: defender, hairstyle: quiff, hair: blond, skin: pale, face: moustache}
  - {name: Stahlmeier, number: 4, role: defender, hairstyle: crop, hair: blond, skin: pale, face: beard,
     ratings: {tackling: 66, strength: 62}}
  - {name: Rothenbeck, number: 5, role: defender, hairstyle: spikes, hair: ginger, skin: pale, face: beard}
  - {name: Kesselhut, number: 3, role: defender, hairstyle: crop, hair: blond, skin: pale, boots: red}
  - {name: Dornkamp, number: 13, role: defender, hairstyle: quiff, hair: black, skin: pale, face: stubble,
     ratings: {pace: 57, tackling: 52}}
  - {name: Lindhäuser, number: 7, role: midfielder, hairstyle: crop, hair: ginger, skin: pale, face: stubble}
  - {name: Özdemann, number: 6, role: midfielder, hairstyle: crop, hair: blond, skin: pale,
     ratings: {passing: 71, control: 62}}
  - {name: Falkenried, number: 8, role: midfielder, hairstyle: afro, hair: black, skin: brown, face: beard}
  - {name: Wiesenrath, number: 11, role: midfielder, hairstyle: mop, hair: ginger, skin: pale, boots: yellow}
  - {name: Grünbacher, number: 14, role: midfielder, hairstyle: crop, hair: brown, skin: pale, face: goatee}
  - {name: Tiefenau, number: 15, role: midfielder, hairstyle: spikes, hair: black, skin: pale,
     ratings: {tackling: 64, passing: 57}}
  - {name: Sturmhöfel, number: 9, role: striker, hairstyle: quiff, hair: black, skin: tan, boots: white,
     ratings: {shooting: 66, pace: 56}}
  - {name: Hasenkötter, number: 10, role: striker, hairstyle: quiff, hair: brown, skin: pale, boots: white}
  - {name: Achterberg, number: 16, role: striker, hairstyle: spikes, hair: ginger, skin: pale, face: stubble,
     ratings: {strength: 66, pace: 47}}
  - {name: Volkmarsen, number: 12, role: keeper, hairstyle: mop, hair: ginger, skin: pale, face: beard,
     ratings: {keeping: 57}}
