name: Serbia
short_name: SRB
about: Big men, and crosses for them to head.
kit: {shirt: red, trim: gold, shorts: blue, socks: white}
second_kit: {shirt: white, trim: red}
keeper_kit: {shirt: grey, trim: white, shorts: black}
flag:
  colours: {r: red, d: gold, b: blue, w: white}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrddrrrrrrrrrrr
    - bbbbrwwrbbbbbbbbbb
    - bbbbwrrwbbbbbbbbbb
    - bbbbrwwrbbbbbbbbbb
    - bbbbbrrbbbbbbbbbbb
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 2-2-2, classic: 3-5-2, cage: 1-2}
style: {depth: 50, width: 100, pressing: 30, counter_attack: 40}
ratings: {pace: 40, agility: 40, strength: 51, control: 45, passing: 45, shooting: 51, tackling: 45, keeping: 45}
players:
  - {name: Бедемић, number: 1, role: keeper, hairstyle: bald, hair: blond, skin: pale, face: goatee, boots: white}
  - {name: Храстић, number: 2, role: defender, hairstyle: band, hair: ginger, skin: pale, boots: white}
  - {name: Гвозденац, number: 4, role: defender, hairstyle: quiff, hair: blond, skin: pale, boots: orange,
     ratings: {tackling: 55, strength: 55}}
  - {name: Стењанин, number: 5, role: defender, hairstyle: crop, hair: blond, skin: pale, face: moustache}
  - {name: Ђердапић, number: 3, role: defender, hairstyle: crop, hair: blond, skin: pale, boots: orange}
  - {name: Љубичанин, number: 13, role: defender, hairstyle: bald, hair: brown, skin: tan, boots: teal,
     ratings: {pace: 45, tackling: 40}}
  - {name: Њиварић, number: 7, role: midfielder, hairstyle: bald, hair: blond, skin: pale, face: stubble}
  - {name: Дунавац, number: 6, role: midfielder, hairstyle: tail, hair: brown, skin: pale, boots: red,
     ratings: {passing: 55, control: 50}}
  - {name: Шумадић, number: 8, role: midfielder, hairstyle: quiff, hair: brown, skin: pale, face: stubble}
  - {name: Ћупријић, number: 11, role: midfielder, hairstyle: band, hair: brown, skin: tan, boots: red}
  - {name: Јаворац, number: 14, role: midfielder, hairstyle: crop, hair: brown, skin: pale, face: goatee}
  - {name: Џинић, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: pale, face: stubble,
     ratings: {tackling: 52, passing: 40}}
  - {name: Громовић, number: 9, role: striker, hairstyle: crop, hair: blond, skin: pale, boots: orange,
     ratings: {shooting: 60, pace: 45}}
  - {name: Соколац, number: 10, role: striker, hairstyle: crop, hair: black, skin: brown, face: beard, boots: white}
  - {name: Мачванин, number: 16, role: striker, hairstyle: mop, hair: brown, skin: pale, boots: orange,
     ratings: {strength: 60, pace: 35}}
  - {name: Жеравић, number: 12, role: keeper, hairstyle: quiff, hair: brown, skin: pale, face: goatee, boots: teal,
     ratings: {keeping: 40}}
