name: France
short_name: FRA
about: They sit off, and break faster than anybody.
kit: {shirt: navy, trim: red, shorts: white, socks: red}
second_kit: {shirt: white, trim: navy, shorts: navy}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {b: blue, w: white, r: red}
  rows: [bwr]
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 40, width: 60, pressing: 30, counter_attack: 90}
ratings: {pace: 64, agility: 58, strength: 64, control: 53, passing: 58, shooting: 58, tackling: 58, keeping: 53}
players:
  - {name: Beauregain, number: 1, role: keeper, hairstyle: afro, hair: black, skin: deep}
  - {name: Delorière, number: 2, role: defender, hairstyle: crop, hair: black, skin: deep}
  - {name: Kanouba, number: 4, role: defender, hairstyle: crop, hair: black, skin: deep, boots: white,
     ratings: {tackling: 68, strength: 68}}
  - {name: Marchandel, number: 5, role: defender, hairstyle: crop, hair: brown, skin: pale, face: stubble}
  - {name: Traorin, number: 3, role: defender, hairstyle: crop, hair: black, skin: brown, face: goatee, boots: yellow}
  - {name: Vasselier, number: 13, role: defender, hairstyle: tail, hair: brown, skin: tan,
     ratings: {pace: 69, tackling: 53}}
  - {name: Lécuyet, number: 7, role: midfielder, hairstyle: quiff, hair: blond, skin: tan, boots: red}
  - {name: Diabanté, number: 6, role: midfielder, hairstyle: tail, hair: blond, skin: tan,
     ratings: {passing: 68, control: 58}}
  - {name: Rocheval, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: pale, face: rosy, boots: teal}
  - {name: Fontenoir, number: 11, role: midfielder, hairstyle: band, hair: black, skin: pale, face: rosy}
  - {name: Belkacène, number: 14, role: midfielder, hairstyle: crop, hair: blond, skin: pale}
  - {name: Aubrac, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: brown, boots: yellow,
     ratings: {tackling: 65, passing: 53}}
  - {name: Sissoumé, number: 9, role: striker, hairstyle: crop, hair: black, skin: deep,
     ratings: {shooting: 68, pace: 68}}
  - {name: Giraudel, number: 10, role: striker, hairstyle: tail, hair: blond, skin: tan, face: stubble, boots: white}
  - {name: Lavandier, number: 16, role: striker, hairstyle: mohawk, hair: black, skin: deep, face: moustache,
     ratings: {strength: 73, pace: 58}}
  - {name: Perrochon, number: 12, role: keeper, hairstyle: spikes, hair: black, skin: pale,
     ratings: {keeping: 48}}
