name: Mexico
short_name: MEX
about: They push up, press, and leave the back door open.
kit: {shirt: green, trim: white, shorts: white, socks: red}
second_kit: {shirt: white, trim: claret, shorts: claret}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {g: green, w: white, r: red, u: brown}
  rows:
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwuwwwrrrrrr
    - ggggggwwuuwwrrrrrr
    - ggggggwwuuwwrrrrrr
    - ggggggwwggwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 90, width: 60, pressing: 80, counter_attack: 30}
ratings: {pace: 51, agility: 56, strength: 45, control: 56, passing: 51, shooting: 51, tackling: 45, keeping: 51}
players:
  - {name: Xicotén, number: 1, role: keeper, hairstyle: band, hair: brown, skin: tan, face: beard}
  - {name: Barragal, number: 2, role: defender, hairstyle: quiff, hair: black, skin: tan, face: stubble}
  - {name: Nopalera, number: 4, role: defender, hairstyle: mop, hair: brown, skin: pale, boots: white,
     ratings: {tackling: 55, strength: 50}}
  - {name: Zamarrón, number: 5, role: defender, hairstyle: quiff, hair: black, skin: pale, face: rosy}
  - {name: Cuautlán, number: 3, role: defender, hairstyle: crop, hair: black, skin: brown, boots: teal}
  - {name: Ixtapal, number: 13, role: defender, hairstyle: spikes, hair: brown, skin: pale, face: beard,
     ratings: {pace: 56, tackling: 40}}
  - {name: Robledano, number: 7, role: midfielder, hairstyle: crop, hair: brown, skin: tan, face: beard}
  - {name: Tepeyaca, number: 6, role: midfielder, hairstyle: quiff, hair: brown, skin: tan, boots: teal,
     ratings: {passing: 60, control: 60}}
  - {name: Maldoval, number: 8, role: midfielder, hairstyle: afro, hair: black, skin: brown, face: moustache}
  - {name: Quintanil, number: 11, role: midfielder, hairstyle: spikes, hair: brown, skin: tan, face: goatee}
  - {name: Arreolas, number: 14, role: midfielder, hairstyle: quiff, hair: black, skin: pale, face: stubble}
  - {name: Jalisqueño, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: brown, face: moustache,
     ratings: {tackling: 52, passing: 45}}
  - {name: Chapulín, number: 9, role: striker, hairstyle: tail, hair: brown, skin: tan, face: goatee,
     ratings: {shooting: 60, pace: 55}}
  - {name: Venegal, number: 10, role: striker, hairstyle: tail, hair: black, skin: pale}
  - {name: Ocotlán, number: 16, role: striker, hairstyle: band, hair: brown, skin: tan,
     ratings: {strength: 55, pace: 45}}
  - {name: Huizar, number: 12, role: keeper, hairstyle: crop, hair: black, skin: tan, face: stubble, boots: white,
     ratings: {keeping: 45}}
