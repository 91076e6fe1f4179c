name: Poland
short_name: POL
about: They defend the box and look for the big man.
kit: {shirt: white, trim: red, shorts: red}
second_kit: {shirt: red, trim: white}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {w: white, r: red}
  rows: [w, r]
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 20, width: 50, pressing: 20, counter_attack: 80}
ratings: {pace: 47, agility: 42, strength: 47, control: 42, passing: 47, shooting: 53, tackling: 47, keeping: 53}
players:
  - {name: Zaporęba, number: 1, role: keeper, hairstyle: band, hair: blond, skin: pale, face: rosy}
  - {name: Dębowiąz, number: 2, role: defender, hairstyle: band, hair: blond, skin: pale, face: goatee, boots: white}
  - {name: Głazowicz, number: 4, role: defender, hairstyle: tail, hair: brown, skin: pale,
     ratings: {tackling: 56, strength: 52}}
  - {name: Żelaźniak, number: 5, role: defender, hairstyle: quiff, hair: blond, skin: pale}
  - {name: Skałecki, number: 3, role: defender, hairstyle: quiff, hair: brown, skin: pale}
  - {name: Wierzbołek, number: 13, role: defender, hairstyle: crop, hair: black, skin: brown, face: moustache,
     ratings: {pace: 53, tackling: 42}}
  - {name: Źródlak, number: 7, role: midfielder, hairstyle: tail, hair: ginger, skin: pale, boots: teal}
  - {name: Jastrząbek, number: 6, role: midfielder, hairstyle: quiff, hair: blond, skin: pale, face: rosy,
     ratings: {passing: 56, control: 47}}
  - {name: Łąkowiec, number: 8, role: midfielder, hairstyle: crop, hair: brown, skin: pale, boots: yellow}
  - {name: Świerszczyk, number: 11, role: midfielder, hairstyle: crop, hair: ginger, skin: pale, face: goatee}
  - {name: Modrzewiak, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: brown}
  - {name: Pszczółka, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: brown, boots: red,
     ratings: {tackling: 54, passing: 42}}
  - {name: Błyskawicz, number: 9, role: striker, hairstyle: crop, hair: brown, skin: pale, face: moustache,
     ratings: {shooting: 62, pace: 52}}
  - {name: Strzałkoń, number: 10, role: striker, hairstyle: bald, hair: black, skin: brown, boots: teal}
  - {name: Gromadzień, number: 16, role: striker, hairstyle: crop, hair: blond, skin: pale, face: moustache,
     ratings: {strength: 56, pace: 42}}
  - {name: Żurawiński, number: 12, role: keeper, hairstyle: band, hair: black, skin: tan, boots: red,
     ratings: {keeping: 47}}
