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
ratings: {pace: 56, agility: 51, strength: 56, control: 46, passing: 46, shooting: 51, tackling: 51, keeping: 51}
players:
  - {name: Ndiakhal, number: 1, role: keeper, hairstyle: afro, hair: black, skin: deep, face: goatee}
  - {name: Sarrène, number: 2, role: defender, hairstyle: crop, hair: black, skin: deep}
  - {name: Dioufane, number: 4, role: defender, hairstyle: crop, hair: black, skin: deep, boots: orange,
     ratings: {tackling: 60, strength: 61}}
  - {name: Mbengar, number: 5, role: defender, hairstyle: band, hair: black, skin: brown, face: moustache}
  - {name: Fayel, number: 3, role: defender, hairstyle: band, hair: black, skin: deep, face: goatee, boots: white}
  - {name: Thiandou, number: 13, role: defender, hairstyle: crop, hair: black, skin: brown, face: stubble,
     ratings: {pace: 62, tackling: 46}}
  - {name: Gueyane, number: 7, role: midfielder, hairstyle: band, hair: black, skin: deep}
  - {name: Sambakhé, number: 6, role: midfielder, hairstyle: afro, hair: black, skin: deep,
     ratings: {passing: 55, control: 51}}
  - {name: Cissokhal, number: 8, role: midfielder, hairstyle: crop, hair: black, skin: deep, boots: teal}
  - {name: Badjane, number: 11, role: midfielder, hairstyle: band, hair: black, skin: deep, boots: red}
  - {name: Diattara, number: 14, role: midfielder, hairstyle: band, hair: black, skin: deep, face: stubble}
  - {name: Ndoyal, number: 15, role: midfielder, hairstyle: crop, hair: black, skin: deep, face: goatee,
     ratings: {tackling: 58, passing: 41}}
  - {name: Sowane, number: 9, role: striker, hairstyle: crop, hair: black, skin: deep, face: moustache,
     ratings: {shooting: 60, pace: 61}}
  - {name: Kébédio, number: 10, role: striker, hairstyle: band, hair: black, skin: deep, face: stubble}
  - {name: Niassène, number: 16, role: striker, hairstyle: bald, hair: black, skin: deep,
     ratings: {strength: 66, pace: 51}}
  - {name: Tambadou, number: 12, role: keeper, hairstyle: bald, hair: black, skin: deep, face: stubble,
     ratings: {keeping: 46}}
