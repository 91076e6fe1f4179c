name: Portugal
short_name: POR
about: Tricky wingers who want the ball early.
kit: {shirt: claret, trim: green, shorts: green}
second_kit: {shirt: white, trim: claret}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {g: green, r: red, y: yellow, w: white}
  rows:
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - ggggggyyrrrrrrrrrr
    - gggggywwyrrrrrrrrr
    - gggggywwyrrrrrrrrr
    - ggggggyyrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
    - gggggggrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 50, width: 80, pressing: 40, counter_attack: 70}
ratings: {pace: 55, agility: 60, strength: 50, control: 60, passing: 55, shooting: 55, tackling: 50, keeping: 55}
players:
  - {name: Albuquerém, number: 1, role: keeper, hairstyle: band, hair: brown, skin: pale, face: stubble}
  - {name: Pedregal, number: 2, role: defender, hairstyle: crop, hair: black, skin: tan, boots: white}
  - {name: Sobreirão, number: 4, role: defender, hairstyle: tail, hair: black, skin: tan, face: moustache,
     ratings: {tackling: 59, strength: 55}}
  - {name: Valadim, number: 5, role: defender, hairstyle: quiff, hair: brown, skin: tan, face: stubble}
  - {name: Carvalhosa, number: 3, role: defender, hairstyle: quiff, hair: black, skin: tan, boots: red}
  - {name: Montargil, number: 13, role: defender, hairstyle: crop, hair: black, skin: tan, face: stubble,
     ratings: {pace: 60, tackling: 45}}
  - {name: Figueirim, number: 7, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: goatee}
  - {name: Loureiral, number: 6, role: midfielder, hairstyle: mop, hair: black, skin: pale,
     ratings: {passing: 64, control: 65}}
  - {name: Brandoa, number: 8, role: midfielder, hairstyle: spikes, hair: brown, skin: pale}
  - {name: Tavarede, number: 11, role: midfielder, hairstyle: crop, hair: black, skin: tan, boots: white}
  - {name: Seixinho, number: 14, role: midfielder, hairstyle: mohawk, hair: black, skin: brown, boots: red}
  - {name: Alcoforado, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: brown,
     ratings: {tackling: 56, passing: 50}}
  - {name: Corvelo, number: 9, role: striker, hairstyle: mop, hair: black, skin: pale, boots: white,
     ratings: {shooting: 64, pace: 60}}
  - {name: Gaivotas, number: 10, role: striker, hairstyle: spikes, hair: brown, skin: tan, face: goatee}
  - {name: Raposinho, number: 16, role: striker, hairstyle: bald, hair: black, skin: tan, face: goatee, boots: white,
     ratings: {strength: 59, pace: 50}}
  - {name: Vilarim, number: 12, role: keeper, hairstyle: crop, hair: brown, skin: tan, boots: white,
     ratings: {keeping: 50}}
