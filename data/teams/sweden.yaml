name: Sweden
short_name: SWE
about: Two banks of four, and nothing given away.
kit: {shirt: yellow, trim: blue, shorts: blue}
second_kit: {shirt: navy, trim: yellow}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {b: blue, y: yellow}
  rows:
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - yyyyyyyyyyyyyyyyyy
    - yyyyyyyyyyyyyyyyyy
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
    - bbbbbyybbbbbbbbbbb
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 20, width: 20, pressing: 30, counter_attack: 50}
ratings: {pace: 47, agility: 42, strength: 53, control: 42, passing: 47, shooting: 47, tackling: 53, keeping: 47}
players:
  - {name: Granhäll, number: 1, role: keeper, hairstyle: crop, hair: black, skin: brown, boots: orange}
  - {name: Järnkvist, number: 2, role: defender, hairstyle: afro, hair: black, skin: brown, face: goatee}
  - {name: Ekmyr, number: 4, role: defender, hairstyle: bald, hair: black, skin: pale, face: moustache,
     ratings: {tackling: 62, strength: 57}}
  - {name: Bergsjö, number: 5, role: defender, hairstyle: crop, hair: black, skin: tan}
  - {name: Stenlöv, number: 3, role: defender, hairstyle: crop, hair: black, skin: pale, face: moustache}
  - {name: Älgström, number: 13, role: defender, hairstyle: quiff, hair: black, skin: pale, face: goatee,
     ratings: {pace: 53, tackling: 47}}
  - {name: Lindvåg, number: 7, role: midfielder, hairstyle: tail, hair: brown, skin: pale, boots: white}
  - {name: Sjöhage, number: 6, role: midfielder, hairstyle: crop, hair: blond, skin: tan, face: beard,
     ratings: {passing: 56, control: 47}}
  - {name: Norrfors, number: 8, role: midfielder, hairstyle: crop, hair: brown, skin: pale, boots: white}
  - {name: Dalkvarn, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: brown, face: stubble}
  - {name: Rönnbäcke, number: 14, role: midfielder, hairstyle: tail, hair: brown, skin: pale, boots: white}
  - {name: Åkerlöv, number: 15, role: midfielder, hairstyle: quiff, hair: black, skin: pale, boots: teal,
     ratings: {tackling: 59, passing: 42}}
  - {name: Blixtberg, number: 9, role: striker, hairstyle: quiff, hair: blond, skin: pale, face: rosy, boots: yellow,
     ratings: {shooting: 56, pace: 52}}
  - {name: Vargfelt, number: 10, role: striker, hairstyle: quiff, hair: brown, skin: pale, boots: orange}
  - {name: Hedlycke, number: 16, role: striker, hairstyle: bald, hair: brown, skin: pale, face: moustache,
     ratings: {strength: 62, pace: 42}}
  - {name: Tallmark, number: 12, role: keeper, hairstyle: quiff, hair: brown, skin: pale, face: beard,
     ratings: {keeping: 42}}
