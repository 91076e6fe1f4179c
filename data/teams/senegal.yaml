name: Senegal
short_name: SEN
about: Strong in the air, and stronger on the run.
kit: {shirt: white, trim: green, socks: green}
second_kit: {shirt: green, trim: yellow}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {g: green, y: yellow, r: red}
  rows:
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyggyyrrrrrr
    - ggggggyggggyrrrrrr
    - ggggggyyggyyrrrrrr
    - ggggggygyygyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 50, width: 70, pressing: 70, counter_attack: 80}
ratings: {pace: 60, agility: 52, strength: 60, control: 44, passing: 44, shooting: 52, tackling: 52, keeping: 52}
players:
  - {name: Ndiakhal, number: 1, role: keeper, hairstyle: afro, hair: black, skin: deep, face: goatee}
  - {name: Sarrène, number: 2, role: defender, hairstyle: crop, hair: black, skin: deep}
  - {name: Dioufane, number: 4, role: defender, hairstyle: crop, hair: black, skin: deep, boots: orange,
     ratings: {tackling: 66, strength: 67}}
  - {name: Mbengar, number: 5, role: defender, hairstyle: band, hair: black, skin: brown, face: moustache}
  - {name: Fayel, number: 3, role: defender, hairstyle: band, hair: black, skin: deep, face: goatee, boots: white}
  - {name: Thiandou, number: 13, role: defender, hairstyle: crop, hair: black, skin: brown, face: stubble,
     ratings: {pace: 68, tackling: 44}}
  - {name: Gueyane, number: 7, role: midfielder, hairstyle: band, hair: black, skin: deep}
  - {name: Sambakhé, number: 6, role: midfielder, hairstyle: afro, hair: black, skin: deep,
     ratings: {passing: 58, control: 51}}
  - {name: Cissokhal, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: teal}
  - {name: Badjane, number: 11, role: midfielder, hairstyle: band, hair: black, skin: deep, boots: red}
  - {name: Diattara, number: 14, role: midfielder, hairstyle: band, hair: black, skin: deep, face: stubble}
  - {name: Ndoyal, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: deep, face: goatee,
     ratings: {tackling: 62, passing: 36}}
  - {name: Sowane, number: 9, role: striker, hairstyle: crop, hair: black, skin: deep, face: moustache,
     ratings: {shooting: 66, pace: 67}}
  - {name: Kébédio, number: 10, role: striker, hairstyle: band, hair: black, skin: deep, face: stubble}
  - {name: Niassène, number: 16, role: striker, hairstyle: bald, hair: black, skin: deep,
     ratings: {strength: 74, pace: 52}}
  - {name: Tambadou, number: 12, role: keeper, hairstyle: bald, hair: black, skin: deep, face: stubble,
     ratings: {keeping: 44}}
