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
  - {name: Järnkvist, number: 2, role: defender, hairstyle: afro, hair: black, skin: brown, face: goatee,
     ratings: {strength: 58, control: 37, shooting: 36, tackling: 67}}
  - {name: Ekmyr, number: 4, role: defender, hairstyle: bald, hair: black, skin: pale, face: moustache,
     trait: hard_man, ratings: {agility: 36, strength: 81, control: 39, shooting: 31, tackling: 83}}
  - {name: Bergsjö, number: 5, role: defender, hairstyle: crop, hair: black, skin: tan,
     ratings: {strength: 64, control: 33, shooting: 32, tackling: 67}}
  - {name: Stenlöv, number: 3, role: defender, hairstyle: crop, hair: black, skin: pale, face: moustache,
     ratings: {strength: 63, control: 37, shooting: 36, tackling: 67}}
  - {name: Älgström, number: 13, role: defender, hairstyle: quiff, hair: black, skin: pale, face: goatee,
     ratings: {pace: 53, strength: 64, control: 34, shooting: 33, tackling: 64}}
  - {name: Lindvåg, number: 7, role: midfielder, hairstyle: tail, hair: brown, skin: pale, boots: white,
     ratings: {control: 44, passing: 54}}
  - {name: Sjöhage, number: 6, role: midfielder, hairstyle: crop, hair: blond, skin: tan, face: beard,
     ratings: {control: 45, passing: 57}}
  - {name: Norrfors, number: 8, role: midfielder, hairstyle: crop, hair: brown, skin: pale, boots: white,
     ratings: {control: 48, passing: 53}}
  - {name: Dalkvarn, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: brown, face: stubble,
     ratings: {control: 47, passing: 57}}
  - {name: Rönnbäcke, number: 14, role: midfielder, hairstyle: tail, hair: brown, skin: pale, boots: white,
     ratings: {control: 46, passing: 54}}
  - {name: Åkerlöv, number: 15, role: midfielder, hairstyle: quiff, hair: black, skin: pale, boots: teal,
     ratings: {control: 48, passing: 51, tackling: 59}}
  - {name: Blixtberg, number: 9, role: striker, hairstyle: quiff, hair: blond, skin: pale, face: rosy, boots: yellow,
     trait: target_man, ratings: {pace: 34, agility: 32, strength: 85, passing: 42, shooting: 67, tackling: 34}}
  - {name: Vargfelt, number: 10, role: striker, hairstyle: quiff, hair: brown, skin: pale, boots: orange,
     ratings: {pace: 55, passing: 43, shooting: 62, tackling: 37}}
  - {name: Hedlycke, number: 16, role: striker, hairstyle: bald, hair: brown, skin: pale, face: moustache,
     ratings: {strength: 62, passing: 44, shooting: 56, tackling: 37}}
  - {name: Tallmark, number: 12, role: keeper, hairstyle: quiff, hair: brown, skin: pale, face: beard,
     ratings: {keeping: 42}}
