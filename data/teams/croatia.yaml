name: Croatia
short_name: CRO
about: The midfield keeps it until you are tired.
kit: {pattern: checks, shirt: red, second: white, trim: white, shorts: white, socks: blue}
second_kit: {shirt: navy, trim: red}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {r: red, w: white, b: blue}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrwrwrrrrrrr
    - wwwwwwwwrwrwwwwwww
    - wwwwwwwrwrwwwwwwww
    - wwwwwwwwrwrwwwwwww
    - wwwwwwwwwrwwwwwwww
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 2-1}
style: {depth: 50, width: 40, pressing: 40, counter_attack: 10}
ratings: {pace: 49, agility: 54, strength: 54, control: 59, passing: 59, shooting: 49, tackling: 54, keeping: 54}
players:
  - {name: Stijenić, number: 1, role: keeper, hairstyle: crop, hair: blond, skin: pale, face: moustache}
  - {name: Hrastovac, number: 2, role: defender, hairstyle: tail, hair: blond, skin: pale, face: moustache}
  - {name: Bedemović, number: 4, role: defender, hairstyle: crop, hair: brown, skin: pale, boots: orange,
     ratings: {tackling: 63, strength: 58}}
  - {name: Kamenjar, number: 5, role: defender, hairstyle: bald, hair: black, skin: pale, boots: teal}
  - {name: Gradinić, number: 3, role: defender, hairstyle: crop, hair: brown, skin: tan, face: goatee}
  - {name: Lukavčić, number: 13, role: defender, hairstyle: bald, hair: brown, skin: pale, face: goatee,
     ratings: {pace: 54, tackling: 49}}
  - {name: Maglović, number: 7, role: midfielder, hairstyle: bald, hair: black, skin: brown, boots: red}
  - {name: Vrbanjac, number: 6, role: midfielder, hairstyle: spikes, hair: brown, skin: pale, boots: white,
     ratings: {passing: 68, control: 64}}
  - {name: Jadranić, number: 8, role: midfielder, hairstyle: crop, hair: blond, skin: pale, face: beard}
  - {name: Šumarević, number: 11, role: midfielder, hairstyle: spikes, hair: ginger, skin: pale, face: beard}
  - {name: Tkalčević, number: 14, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, face: beard}
  - {name: Orlovčić, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, face: rosy, boots: yellow,
     ratings: {tackling: 60, passing: 54}}
  - {name: Strijelić, number: 9, role: striker, hairstyle: crop, hair: brown, skin: tan, face: stubble,
     ratings: {shooting: 58, pace: 53}}
  - {name: Burić-Dol, number: 10, role: striker, hairstyle: quiff, hair: ginger, skin: pale, boots: white}
  - {name: Žeravica, number: 16, role: striker, hairstyle: tail, hair: blond, skin: tan, face: beard,
     ratings: {strength: 63, pace: 44}}
  - {name: Munjić, number: 12, role: keeper, hairstyle: band, hair: blond, skin: tan, face: goatee, boots: white,
     ratings: {keeping: 49}}
