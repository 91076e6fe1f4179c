name: Spain
short_name: ESP
about: A high line, short passes, and the ball for as long as they like.
kit: {shirt: red, trim: yellow, shorts: navy, socks: navy}
second_kit: {shirt: cream, trim: red}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {r: red, y: yellow, w: white}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - yyyyyyyyyyyyyyyyyy
    - yyyyyryyyyyyyyyyyy
    - yyyyrwryyyyyyyyyyy
    - yyyywrwyyyyyyyyyyy
    - yyyyyryyyyyyyyyyyy
    - yyyyyyyyyyyyyyyyyy
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 2-1}
style: {depth: 90, width: 70, pressing: 80, counter_attack: 0}
ratings: {pace: 58, agility: 58, strength: 53, control: 63, passing: 63, shooting: 53, tackling: 58, keeping: 58}
players:
  - {name: Valdecasa, number: 1, role: keeper, hairstyle: crop, hair: brown, skin: pale, boots: teal}
  - {name: Arrizondo, number: 2, role: defender, hairstyle: crop, hair: brown, skin: tan}
  - {name: Peñalbor, number: 4, role: defender, hairstyle: crop, hair: brown, skin: tan, boots: orange,
     ratings: {tackling: 67, strength: 57}}
  - {name: Castellví, number: 5, role: defender, hairstyle: tail, hair: black, skin: pale, face: goatee}
  - {name: Olmedilla, number: 3, role: defender, hairstyle: spikes, hair: brown, skin: tan, boots: white}
  - {name: Barrenetxe, number: 13, role: defender, hairstyle: quiff, hair: black, skin: tan, boots: orange,
     ratings: {pace: 63, tackling: 53}}
  - {name: Quintanar, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: moustache}
  - {name: Sotomonte, number: 6, role: midfielder, hairstyle: spikes, hair: brown, skin: pale, boots: orange,
     ratings: {passing: 72, control: 68}}
  - {name: Izaguerri, number: 8, role: midfielder, hairstyle: spikes, hair: brown, skin: tan}
  - {name: Montalbés, number: 11, role: midfielder, hairstyle: bald, hair: black, skin: tan, face: moustache}
  - {name: Figuerol, number: 14, role: midfielder, hairstyle: crop, hair: black, skin: brown, face: goatee}
  - {name: Ruiseñor, number: 15, role: midfielder, hairstyle: mop, hair: black, skin: tan,
     ratings: {tackling: 64, passing: 58}}
  - {name: Carrascal, number: 9, role: striker, hairstyle: crop, hair: black, skin: tan,
     ratings: {shooting: 62, pace: 62}}
  - {name: Torrelaga, number: 10, role: striker, hairstyle: mop, hair: black, skin: tan, face: goatee, boots: orange}
  - {name: Zubieldia, number: 16, role: striker, hairstyle: quiff, hair: black, skin: pale, face: stubble,
     ratings: {strength: 62, pace: 53}}
  - {name: Navarrés, number: 12, role: keeper, hairstyle: crop, hair: black, skin: tan, face: moustache,
     ratings: {keeping: 53}}
