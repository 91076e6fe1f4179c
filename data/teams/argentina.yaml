name: Argentina
short_name: ARG
about: They hunt in packs, then thread it through the middle.
kit: {pattern: stripes, shirt: sky, second: white, trim: black, shorts: black, socks: white}
second_kit: {shirt: navy, trim: sky, shorts: white}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {s: sky, w: white, d: gold}
  rows:
    - sssssssss
    - sssssssss
    - sssssssss
    - sssssssss
    - wwwwwwwww
    - wwwwdwwww
    - wwwwdwwww
    - wwwwwwwww
    - sssssssss
    - sssssssss
    - sssssssss
    - sssssssss
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 60, width: 20, pressing: 80, counter_attack: 40}
ratings: {pace: 53, agility: 58, strength: 53, control: 64, passing: 58, shooting: 64, tackling: 58, keeping: 58}
players:
  - {name: Iturralbe, number: 1, role: keeper, hairstyle: mop, hair: black, skin: pale, boots: teal}
  - {name: Bassavila, number: 2, role: defender, hairstyle: crop, hair: black, skin: tan, boots: white}
  - {name: Quirogaña, number: 4, role: defender, hairstyle: tail, hair: black, skin: tan, face: stubble,
     ratings: {tackling: 68, strength: 58}}
  - {name: Ferrandini, number: 5, role: defender, hairstyle: crop, hair: brown, skin: tan, boots: red}
  - {name: Olazarri, number: 3, role: defender, hairstyle: band, hair: black, skin: pale}
  - {name: Montecchia, number: 13, role: defender, hairstyle: crop, hair: black, skin: pale, boots: red,
     ratings: {pace: 58, tackling: 53}}
  - {name: Zabalegui, number: 7, role: midfielder, hairstyle: tail, hair: brown, skin: tan, boots: white}
  - {name: Larrañeta, number: 6, role: midfielder, hairstyle: bald, hair: black, skin: tan, face: beard,
     ratings: {passing: 68, control: 68}}
  - {name: Peralbo, number: 8, role: midfielder, hairstyle: spikes, hair: black, skin: pale, boots: yellow}
  - {name: Santángel, number: 11, role: midfielder, hairstyle: bald, hair: black, skin: tan}
  - {name: Echevarne, number: 14, role: midfielder, hairstyle: tail, hair: brown, skin: pale, boots: orange}
  - {name: Bruzzano, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: brown, boots: orange,
     ratings: {tackling: 65, passing: 53}}
  - {name: Gambetti, number: 9, role: striker, hairstyle: band, hair: black, skin: pale, boots: yellow,
     ratings: {shooting: 73, pace: 58}}
  - {name: Arrieguez, number: 10, role: striker, hairstyle: spikes, hair: brown, skin: pale, face: moustache}
  - {name: Cardamone, number: 16, role: striker, hairstyle: bald, hair: brown, skin: pale, boots: orange,
     ratings: {strength: 62, pace: 48}}
  - {name: Villafán, number: 12, role: keeper, hairstyle: mop, hair: black, skin: tan, face: moustache,
     ratings: {keeping: 53}}
