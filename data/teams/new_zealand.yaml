name: New Zealand
short_name: NZL
about: Glad to be here, and they will chase you to prove it.
kit: {shirt: white, trim: black}
second_kit: {shirt: black, trim: white}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {w: white, n: navy, r: red}
  rows:
    - wnnrrnnwnnnnnnnnnn
    - nwwrrwwnnnnnnnnnnn
    - rrrrrrrrnnnnnrnnnn
    - rrrrrrrrnnnnnrnnnn
    - nwwrrwwnnnnnnnnrnn
    - wnnrrnnwnnnrnnnrnn
    - nnnnnnnnnnnrnnnnnn
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnnnnnnnrnnnn
    - nnnnnnnnnnnnnrnnnn
    - nnnnnnnnnnnnnnnnnn
    - nnnnnnnnnnnnnnnnnn
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 1-2}
style: {depth: 30, width: 60, pressing: 70, counter_attack: 60}
ratings: {pace: 41, agility: 36, strength: 46, control: 36, passing: 41, shooting: 41, tackling: 46, keeping: 41}
players:
  - {name: Fernleigh, number: 1, role: keeper, hairstyle: mop, hair: brown, skin: pale, face: beard, boots: yellow}
  - {name: Te Maunga, number: 2, role: defender, hairstyle: band, hair: ginger, skin: tan}
  - {name: Kauriwood, number: 4, role: defender, hairstyle: band, hair: blond, skin: pale, face: rosy,
     ratings: {tackling: 55, strength: 51}}
  - {name: McTavery, number: 5, role: defender, hairstyle: quiff, hair: brown, skin: pale, boots: orange}
  - {name: Rangihau, number: 3, role: defender, hairstyle: spikes, hair: ginger, skin: pale}
  - {name: Southerby, number: 13, role: defender, hairstyle: spikes, hair: black, skin: pale, face: beard,
     ratings: {pace: 46, tackling: 41}}
  - {name: Waitoa, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: pale}
  - {name: Pukeroa, number: 6, role: midfielder, hairstyle: mop, hair: black, skin: pale, face: moustache,
     ratings: {passing: 50, control: 40}}
  - {name: Glenorrie, number: 8, role: midfielder, hairstyle: crop, hair: blond, skin: pale, face: beard}
  - {name: Tuiasolo, number: 11, role: midfielder, hairstyle: crop, hair: blond, skin: pale, face: stubble}
  - {name: Harakeke, number: 14, role: midfielder, hairstyle: tail, hair: blond, skin: pale, boots: orange}
  - {name: Otterley, number: 15, role: midfielder, hairstyle: crop, hair: blond, skin: pale,
     ratings: {tackling: 53, passing: 36}}
  - {name: Kereama, number: 9, role: striker, hairstyle: bald, hair: black, skin: brown, boots: red,
     ratings: {shooting: 50, pace: 45}}
  - {name: Shearwell, number: 10, role: striker, hairstyle: bald, hair: black, skin: pale, face: rosy, boots: red}
  - {name: Moanaroa, number: 16, role: striker, hairstyle: quiff, hair: brown, skin: pale, boots: red,
     ratings: {strength: 55, pace: 36}}
  - {name: Tussock, number: 12, role: keeper, hairstyle: crop, hair: blond, skin: pale, face: rosy,
     ratings: {keeping: 36}}
